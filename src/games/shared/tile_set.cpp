#include "games/shared/tile_set.h"

#include "core/limits.h"
#include "core/tile_letters.h"
#include "games/shared/save_fields.h"
#include "words/languages.h"

#include <algorithm>

namespace wordhall {
namespace {

QJsonObject numbersToJson(const LetterNumbers& numbers)
{
    QJsonObject json;
    for (const auto& [letter, number] : numbers.asKeyValueRange())
        json[QString(letter)] = number;
    return json;
}

LetterNumbers numbersFromJson(const QJsonObject& json)
{
    LetterNumbers numbers;
    for (auto field = json.begin(); field != json.end(); ++field) {
        if (field.key().size() == 1)
            numbers[field.key().at(0)] = savedNumber(field.value(), 0, limits::tileNumber);
    }
    return numbers;
}

TileSet tileSetFromLetters(const WordRepository& words)
{
    constexpr qsizetype sampleWords = 20'000;
    const qsizetype listed = words.listedCount();
    const Alphabet alphabet = words.alphabet().forTiles();
    QMap<QChar, qint64> uses;
    qint64 total = 0;
    for (qsizetype at = 0; at < listed; at += 1 + listed / sampleWords) {
        for (const QChar key : alphabet.keysOf(words.listedWord(at))) {
            ++uses[key];
            ++total;
        }
    }
    TileSet set;
    for (const auto& [letter, count] : uses.asKeyValueRange()) {
        set.counts[letter] = int(std::max<qint64>(1, (100 * count + total / 2) / total));
        set.values[letter] = int(std::clamp<qint64>(total / (14 * count), 1, 10));
    }
    return set;
}

} // namespace

QJsonObject TileSet::toJson() const
{
    return {{"counts", numbersToJson(counts)}, {"values", numbersToJson(values)}};
}

TileSet TileSet::fromJson(const QJsonValue& json)
{
    return {numbersFromJson(json["counts"].toObject()), numbersFromJson(json["values"].toObject())};
}

std::optional<TileSet> namedTileSet(const QString& language, const QString& name)
{
    TileSet set;
    for (const LanguageTile& tile : languageInfo(language).tileSets.value(name)) {
        const QChar first = tile.face.front();
        const QChar kind =
            tile.face.size() == 1 ? first : pairTile(first, tile.face.back()).value_or(first);
        set.counts[kind] = tile.count;
        set.values[kind] = tile.value;
    }
    return set.counts.isEmpty() ? std::nullopt : std::optional(set);
}

TileSet standardTileSet(const QString& language)
{
    const bool hasTiles = !languageInfo(language).tileSets.isEmpty();
    return namedTileSet(hasTiles ? language : QStringLiteral("en"), QStringLiteral("standard"))
        .value_or(TileSet());
}

TileSet tileSetFor(const WordRepository& words)
{
    const QString& language = words.alphabet().language();
    const qsizetype sampled = std::min<qsizetype>(words.listedCount(), 100);
    qsizetype latin = 0;
    for (qsizetype at = 0; at < sampled; ++at)
        latin += words.listedWord(at).front().script() == QChar::Script_Latin;
    const bool suits = builtInLanguages().contains(language) && 2 * latin >= sampled;
    return words.isBuiltIn() || suits ? standardTileSet(language) : tileSetFromLetters(words);
}

Result<TileSet> combineTileSet(const TileSet& standard, const std::optional<BagFile>& tiles,
                               const std::optional<BagFile>& scores, QStringList& notices)
{
    LetterNumbers given = tiles ? tiles->values : LetterNumbers();
    if (scores)
        given.insert(scores->values);
    TileSet set{tiles ? tiles->counts : standard.counts, standard.values};
    set.values.insert(given);
    set.values.remove(blankTile);

    QStringList defaulted;
    for (const auto& [letter, count] : set.counts.asKeyValueRange()) {
        if (letter == blankTile || count == 0 || given.contains(letter))
            continue;
        if (!set.values.contains(letter)) {
            return Problem{.cause = QCoreApplication::translate(
                                        "TileSet", "The tile %1 has no value. Give it one in a "
                                                   "third column or in the score file.")
                                        .arg(lettersOn(letter))};
        }
        defaulted.append(lettersOn(letter));
    }
    if (!given.isEmpty() && !defaulted.isEmpty()) {
        notices.append(QCoreApplication::translate(
                           "TileSet", "No value was given for %1, so the standard values are used.")
                           .arg(defaulted.join(", ")));
    }
    return set;
}

} // namespace wordhall
