#include "games/shared/save_fields.h"

#include "core/limits.h"

#include <algorithm>

#include <QCoreApplication>

namespace wordhall {

int savedNumber(const QJsonValue& value, int lowest, int highest)
{
    return std::clamp(value.toInt(lowest), lowest, highest);
}

QStringList savedStrings(const QJsonValue& value)
{
    QStringList strings;
    for (const auto& item : value.toArray())
        strings.append(item.toString());
    return strings;
}

QJsonArray integersToJson(const QList<int>& numbers)
{
    QJsonArray json;
    for (const int number : numbers)
        json.append(number);
    return json;
}

QJsonObject secretToJson(const WordEntry& entry)
{
    QJsonObject json{{"word", entry.word}, {"clue", entry.clue}};
    if (!entry.written.isEmpty())
        json["written"] = entry.written;
    if (!entry.sentence.isEmpty())
        json["sentence"] = entry.sentence;
    if (!entry.category.isEmpty())
        json["category"] = entry.category;
    if (!entry.also.isEmpty())
        json["also"] = entry.also;
    if (entry.capitalsCount)
        json["capitals"] = true;
    return json;
}

WordEntry entryFromJson(const QJsonValue& value)
{
    return {.word = value["word"].toString(),
            .clue = value["clue"].toString(),
            .written = value["written"].toString().left(qsizetype(4) * limits::entryLength),
            .sentence = value["sentence"].toString(),
            .category = value["category"].toString(),
            .capitalsCount = value["capitals"].toBool(),
            .also = value["also"].toString()};
}

std::optional<WordEntry> secretFromJson(const QJsonValue& value, const Alphabet& alphabet)
{
    WordEntry entry = entryFromJson(value);
    if (entry.word.size() > 4 * limits::entryLength || alphabet.keysOf(entry.word).isEmpty())
        return std::nullopt;
    return entry;
}

QString playerName(const QString& typed)
{
    QString name = typed.simplified().normalized(QString::NormalizationForm_C);
    name.removeIf([](QChar unit) { return unit.category() == QChar::Other_Control; });
    const QList<uint> characters = name.toUcs4();
    if (characters.size() > limits::playerNameLength) {
        const std::u32string kept(characters.begin(),
                                  characters.begin() + limits::playerNameLength);
        name = QString::fromStdU32String(kept).trimmed();
    }
    return name.isEmpty() ? QCoreApplication::translate("Games", "Player") : name;
}

} // namespace wordhall
