#include "games/tiles/tile_set.h"

#include "core/limits.h"
#include "games/save_fields.h"
#include "words/languages.h"

#include <algorithm>

namespace wordhall {
namespace {

struct StandardTiles {
    QStringView language;
    /// In the order of lettersOfLanguage().
    std::array<int, 29> counts;
    std::array<int, 29> values;
};

constexpr StandardTiles standardTiles[] = {
    {u"en",
     {10, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 5, 2, 2, 1, 2, 1},
     {1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10}},
    {u"de",
     {5, 2, 2, 4, 15, 2, 3, 4, 6, 1, 2, 3, 4, 9, 3, 1, 1, 6, 7, 6, 6, 1, 1, 1, 1, 1, 1, 1, 1},
     {1, 3, 4, 1, 1, 4, 2, 2, 1, 6, 4, 2, 3, 1, 2, 4, 10, 1, 1, 1, 1, 6, 3, 8, 10, 3, 6, 8, 6}},
    {u"fr",
     {9, 2, 2, 3, 15, 2, 2, 2, 8, 1, 1, 5, 3, 6, 6, 2, 1, 6, 6, 6, 6, 2, 1, 1, 1, 1},
     {1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 10, 1, 2, 1, 1, 3, 8, 1, 1, 1, 1, 4, 10, 10, 10, 10}},
    // Without the LL and RR tiles of Spanish sets, which two single tiles spell.
    {u"es",
     {11, 3, 4, 4, 11, 2, 2, 2, 6, 2, 1, 4, 3, 5, 1, 8, 2, 1, 4, 7, 4, 6, 2, 1, 1, 1, 1},
     {1, 3, 2, 2, 1, 4, 2, 4, 1, 6, 8, 1, 3, 1, 8, 1, 3, 8, 1, 1, 1, 1, 4, 8, 8, 4, 10}},
};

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
    const QList<WordEntry>& entries = words.listedEntries();
    const Alphabet alphabet = words.alphabet().forTiles();
    QMap<QChar, qint64> uses;
    qint64 total = 0;
    for (qsizetype at = 0; at < entries.size(); at += 1 + entries.size() / sampleWords) {
        for (const QChar key : alphabet.keysOf(entries.at(at).word)) {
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

TileSet standardTileSet(const QString& language)
{
    const StandardTiles* tiles = &standardTiles[0];
    for (const StandardTiles& candidate : standardTiles) {
        if (candidate.language == language)
            tiles = &candidate;
    }
    TileSet set;
    size_t at = 0;
    for (const QChar letter : lettersOfLanguage(tiles->language)) {
        set.counts[letter] = tiles->counts.at(at);
        set.values[letter] = tiles->values.at(at++);
    }
    return set;
}

TileSet tileSetFor(const WordRepository& words)
{
    const QString& language = words.alphabet().language();
    const QList<WordEntry> sample = words.listedEntries().mid(0, 100);
    const qsizetype latin = std::count_if(sample.begin(), sample.end(), [](const WordEntry& entry) {
        return entry.word.at(0).script() == QChar::Script_Latin;
    });
    const bool suits = builtInLanguages().contains(language) && 2 * latin >= sample.size();
    return words.isBuiltIn() || suits ? standardTileSet(language) : tileSetFromLetters(words);
}

Result<TileSet> combineTileSet(const TileSet& standard, const std::optional<TileFile>& tiles,
                               const std::optional<ScoreFile>& scores, QStringList& notices)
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
                                        .arg(letter)};
        }
        defaulted.append(letter);
    }
    if (!given.isEmpty() && !defaulted.isEmpty()) {
        notices.append(QCoreApplication::translate(
                           "TileSet", "No value was given for %1, so the standard values are used.")
                           .arg(defaulted.join(", ")));
    }
    return set;
}

} // namespace wordhall
