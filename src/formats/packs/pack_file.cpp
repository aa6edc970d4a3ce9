#include "formats/packs/pack_file.h"

#include "core/limits.h"
#include "formats/entries/entry_spelling.h"
#include "formats/messages.h"
#include "formats/read_guard.h"
#include "formats/text/json_object.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <utility>

namespace wordhall {
namespace {

constexpr QStringView packFormatName = u"wordhall-pack";
constexpr int packFormatVersion = 3;

/// Without the control characters that a terminal would obey.
QString packText(const QJsonObject& json, QStringView key)
{
    QString text = json.value(key).toString();
    text.removeIf(
        [](QChar each) { return each.category() == QChar::Other_Control && !each.isSpace(); });
    return text;
}

bool holdsOnlyTexts(const QJsonObject& json, std::initializer_list<QStringView> keys)
{
    for (const QStringView key : keys) {
        const QJsonValue value = json.value(key);
        if (!value.isString() && !value.isUndefined() && !value.isNull())
            return false;
    }
    return true;
}

Problem packFieldProblem(const QString& field)
{
    return {{}, 0, Formats::tr("The word pack is damaged at “%1”.").arg(field)};
}

Result<WordPack> parsePackBytes(const QByteArray& bytes, const QString& fileName)
{
    const Result<QJsonObject> json = parseJsonObject(bytes, fileName);
    if (!json)
        return json.problem();
    if (json->value(u"format").toString() != packFormatName)
        return Problem{fileName, 0, Formats::tr("This is not a Wordhall word pack.")};
    const double version = json->value(u"version").toDouble();
    if (version > packFormatVersion)
        return Problem{fileName, 0,
                       Formats::tr("This word pack was made by a newer version of Wordhall. "
                                   "Update Wordhall to open it.")};
    Result<WordPack> pack = version == 1 || version == 2 || version == packFormatVersion
                                ? packFromJson(*json)
                                : packFieldProblem(QStringLiteral("version"));
    if (!pack)
        return Problem{fileName, 0, pack.problem().cause};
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
                          {"difficulty", difficultyName(row.difficulty)}};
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
    for (const QStringView key :
         {QStringView(u"id"), QStringView(u"title"), QStringView(u"language")}) {
        if (!holdsOnlyTexts(json, {key}))
            return packFieldProblem(key.toString());
    }
    if (!json.value(u"entries").isArray())
        return packFieldProblem(QStringLiteral("entries"));

    WordPack pack{json.value(u"id").toString(),
                  packText(json, u"title"),
                  json.value(u"language").toString(),
                  {}};
    const QJsonArray entries = json.value(u"entries").toArray();
    for (const auto& value : entries) {
        const QJsonObject entry = value.toObject();
        const QString difficulty = entry.value(u"difficulty").toString();
        const WordEntry row{packText(entry, u"word"),       packText(entry, u"clue"),
                            difficultyFromName(difficulty), {},
                            packText(entry, u"sentence"),   packText(entry, u"category")};
        if (!entry.value(u"word").isString() ||
            !holdsOnlyTexts(entry, {u"clue", u"difficulty", u"sentence", u"category"}) ||
            (row.difficulty == Difficulty::Unset && !difficulty.isEmpty())) {
            return packFieldProblem(QStringLiteral("entries[%1]").arg(pack.rows.size()));
        }
        pack.rows.append(row);
    }
    return pack;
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
    if (bytes.size() > limits::wordFileBytes)
        return tooLargeProblem(fileName, limits::wordFileBytes);
    return guardedRead(fileName, [&] { return parsePackBytes(bytes, fileName); });
}

} // namespace wordhall
