#include "formats/packs/pack_file.h"

#include "core/limits.h"
#include "formats/entries/entry_spelling.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace wordhall {
namespace {

constexpr QStringView packFormatName = u"wordhall-pack";
constexpr int packFormatVersion = 3;

ReadRefused damagedField(const QString& field)
{
    return {Formats::tr("The word pack is damaged at “%1”.").arg(field)};
}

/// Without the control characters that a terminal would obey. `place` names the value in a refusal.
QString packText(const QJsonValue& value, const QString& place)
{
    if (!value.isString() && !value.isUndefined() && !value.isNull())
        throw damagedField(place);
    return value.toString().removeIf(
        [](QChar each) { return each.category() == QChar::Other_Control && !each.isSpace(); });
}

WordPack packIn(const QJsonObject& json)
{
    const auto field = [&json](const QString& key) { return packText(json[key], key); };
    WordPack pack{field("id"), field("title"), field("language")};
    if (!json[u"entries"].isArray())
        throw damagedField("entries");
    for (const QJsonValue entry : json[u"entries"].toArray()) {
        const QString place = QStringLiteral("entries[%1]").arg(pack.rows.size());
        const auto text = [&](QStringView key) { return packText(entry[key], place); };
        const auto difficulty = enumFromName<Difficulty>(text(u"difficulty"));
        if (!entry[u"word"].isString() || !difficulty)
            throw damagedField(place);
        pack.rows.append(
            {text(u"word"), text(u"clue"), *difficulty, {}, text(u"sentence"), text(u"category")});
    }
    return pack;
}

} // namespace

QList<WordEntry> asPackRows(QList<WordEntry> entries)
{
    for (WordEntry& entry : entries) {
        if (!entry.written.isEmpty())
            entry.word = std::exchange(entry.written, {});
        if (!entry.also.isEmpty())
            entry.word += " OR " + std::exchange(entry.also, {}).replace("; ", " OR ");
    }
    return entries;
}

QJsonObject packToJson(const WordPack& pack)
{
    QJsonArray entries;
    for (const WordEntry& row : pack.rows) {
        QJsonObject entry{{"word", row.asWritten()},
                          {"clue", row.clue},
                          {"difficulty", enumName(row.difficulty)}};
        if (!row.sentence.isEmpty())
            entry.insert(u"sentence", row.sentence);
        if (!row.category.isEmpty())
            entry.insert(u"category", row.category);
        entries.append(entry);
    }
    return {
        {"id", pack.id}, {"title", pack.title}, {"language", pack.language}, {"entries", entries}};
}

Result<WordPack> packFromJson(const QJsonObject& json)
{
    return guardedRead({}, [&json] { return packIn(json); });
}

QByteArray writePackFile(const WordPack& pack)
{
    QJsonObject json = packToJson(pack);
    json.insert(u"format", packFormatName.toString());
    int version = 1;
    for (const WordEntry& row : pack.rows) {
        if (row.categories().size() > 1 ||
            answersInNotation(row.word, !row.clue.isEmpty()).size() > 1)
            version = packFormatVersion;
        else if (!row.sentence.isEmpty() || !row.category.isEmpty())
            version = std::max(version, 2);
    }
    json.insert(u"version", version);
    return QJsonDocument(json).toJson();
}

Result<WordPack> parsePackFile(const QByteArray& bytes, const QString& fileName)
{
    return guardedRead(fileName, [&bytes] {
        const QJsonObject json = jsonObjectIn(within(limits::wordFileBytes, bytes));
        if (json[u"format"].toString() != packFormatName)
            throw ReadRefused{Formats::tr("This is not a Wordhall word pack.")};
        if (json[u"version"].toDouble() > packFormatVersion)
            throw ReadRefused{Formats::tr("This word pack was made by a newer version of Wordhall. "
                                          "Update Wordhall to open it.")};
        if (json[u"version"].toInt() < 1)
            throw damagedField("version");
        return packIn(json);
    });
}

} // namespace wordhall
