#include "formats/importers/importers.h"
#include "formats/judge/column_names.h"
#include "formats/text/text_normalizer.h"
#include "formats/text/text_scan.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace wordhall {
namespace {

struct Member {
    QString key;
    QJsonValue value;

    bool isCollection() const { return value.isArray() || value.isObject(); }
    bool names(ColumnRole role, bool mustBeSure = true) const
    {
        const std::optional<ColumnName> name = columnNamed(key);
        return name && name->role == role && (name->isSure || !mustBeSure);
    }
    bool isWord() const { return value.isString() && names(ColumnRole::Word); }
    bool isClue() const { return names(ColumnRole::Clue); }
    /// A key such as "words" or "items" holds the list, and is no category.
    bool isList() const
    {
        return isCollection() && (isWordFor(u"word", key) || isWordFor(u"list", key));
    }
};
using Members = QList<Member>;

/// An array's have no keys.
Members membersOf(const QJsonValue& value)
{
    Members members;
    const QJsonObject object = value.toObject();
    for (auto member = object.begin(); member != object.end(); ++member)
        members.append({normalizedText(member.key()), member.value()});
    for (const QJsonValue item : value.toArray())
        members.append({{}, item});
    return members;
}

bool holds(const Members& members, bool (Member::*kind)() const)
{
    return std::ranges::any_of(members, kind);
}

/// A scalar as text; of an array, its first texts; of an object, its clue.
QString jsonText(const QJsonValue& value)
{
    constexpr qsizetype mostTexts = 3;
    if (value.isDouble() || value.isString())
        return normalizedText(value.isDouble() ? QString::number(value.toDouble())
                                               : value.toString());
    QStringList texts;
    for (const Member& member : membersOf(value)) {
        if (texts.size() < (value.isArray() ? mostTexts : 1) &&
            (value.isArray() || member.key == u"text" || member.names(ColumnRole::Clue, false)))
            texts += jsonText(member.value);
    }
    texts.removeAll(QString());
    return texts.join(QStringLiteral("; "));
}

/// Whether a member beside the list says something about it, rather than being another category.
bool describesList(const Member& member, bool isBesideRecords)
{
    if (member.isList())
        return member.value[0].isString() &&
               isKeyword(member.key, u"categories topics themes levels");
    if (member.value.isObject())
        return !holds(membersOf(member.value), &Member::isCollection);
    return (isBesideRecords && member.value[0].isString()) || columnNamed(member.key) ||
           isKeyword(member.key, u"authors sources languages alphabet keyboard");
}

/// Finds the rows in the many shapes that games give their lists.
class JsonReader {
public:
    explicit JsonReader(ImportSource& source) : m_source(source) {}

    Document read(const QJsonValue& root)
    {
        readCollection(root, {});
        Sheet sheet;
        sheet.table.startRow(0);
        for (int column = 0; column < m_keys.size(); ++column)
            sheet.table.addCell(column, m_keys.at(column).section(QChar(), 0, 0));
        sheet.isHeaderMadeUp = sheet.table.rowCount() > 0;
        for (int row = 0; row < m_rows.rowCount(); ++row)
            sheet.table.addRow(m_rows.line(row), m_rows.cells(row), m_rows.kind(row));
        if (m_keys == QStringList{"word"})
            sheet.layout = Layout::Words;
        if (m_holdsDictionary)
            sheet.hasHeader = false;
        if (root.isObject() && !holds(membersOf(root), &Member::isCollection))
            return {.sheets = {sheet}};
        return {titleFrom(root[u"title"].toString(root[u"name"].toString())),
                root[u"language"].toString(root[u"lang"].toString(root[u"locale"].toString())),
                {sheet}};
    }

private:
    /// `group` is the key that the row stands under, which is its heading.
    void addRow(Members cells, const QString& group)
    {
        constexpr qsizetype mostKeys = 64;
        for (qsizetype at = 0; at < cells.size(); ++at) {
            // No file's key starts with a null character.
            const QString& key = cells[at].key;
            cells[at] = {key.isEmpty()             ? QChar() + QString::number(at)
                         : isKeyword(key, u"word") ? "word"
                                                   : key,
                         jsonText(cells[at].value)};
        }
        cells.removeIf([](const Member& cell) { return cell.value.toString().isEmpty(); });
        // Qt sorts an object's keys, so the text has to tell in which order new columns stand.
        const auto isNew = [this](const Member& cell) {
            return m_keys.size() < mostKeys && !m_keys.contains(cell.key);
        };
        if (std::ranges::any_of(cells, isNew))
            std::ranges::stable_sort(cells, {}, [this](const Member& cell) {
                return m_source.content().left(1 << 16).indexOf(QString(u'"' + cell.key + u'"'));
            });
        QMap<int, QString> texts;
        for (const Member& cell : std::as_const(cells)) {
            if (isNew(cell))
                m_keys += cell.key;
            texts.insert(int(m_keys.indexOf(cell.key)), cell.value.toString());
        }
        texts.remove(-1);
        if (std::exchange(m_group, group) != group)
            m_rows.addRow(m_line, {{0, group}}, BlockKind::Heading);
        m_rows.startRow(++m_line);
        for (const auto& [column, text] : texts.asKeyValueRange()) {
            m_source.spend(text.size());
            m_rows.addCell(column, text);
        }
    }

    /// A word, a row, a record, or something with a list of its own, as {"name": "Pets", "words":
    /// []}.
    void readItem(const QJsonValue& item, QString group)
    {
        constexpr qsizetype widestRow = 5;
        const Members members = membersOf(item);
        if (item.isString())
            return addRow({{"word", item}}, group);
        if (item.isObject() && members.size() == 1 && members[0].value.isString() &&
            !columnNamed(members[0].key))
            return addRow({{{}, members[0].key}, {{}, members[0].value}}, group);
        const auto isText = [](const Member& member) { return member.value.isString(); };
        const auto isOwnList = [](const Member& member) {
            return member.isList() && member.key != u"answers";
        };
        const bool isFlat = !holds(members, &Member::isCollection);
        if (item.isArray() ? isFlat && members.size() <= widestRow
                           : isFlat || holds(members, &Member::isWord) ||
                                 (std::ranges::any_of(members, isText) &&
                                  std::ranges::none_of(members, isOwnList)))
            return addRow(members, group);
        for (const Member& member : members) {
            if (isText(member) && (member.names(ColumnRole::Category, false) ||
                                   isKeyword(member.key, u"name title level difficulty")))
                group = jsonText(member.value);
        }
        readCollection(item, group);
    }

    void readCollection(const QJsonValue& collection, const QString& group)
    {
        // A dictionary may well have the word "items" among its keys.
        constexpr qsizetype mostMembers = 12;
        for (const QJsonValue item : collection.toArray())
            readItem(item, group);
        const Members members = membersOf(collection.toObject());
        const bool isWrapper = members.size() <= mostMembers && holds(members, &Member::isList);
        const bool isDictionary = !holds(members, &Member::isCollection) &&
                                  (members.size() > 1 || !group.isEmpty() || m_line > 0);
        m_holdsDictionary |= isDictionary && !members.isEmpty();
        const bool holdsRecords = std::ranges::any_of(
            members, [](const Member& list) { return list.value[0].isObject(); });
        // Records have the same keys, and groups of words do not.
        const QJsonObject first = members.value(0).value.toObject();
        const bool areAlike = members.size() > mostMembers && !first.isEmpty() &&
                              !holds(membersOf(first), &Member::isCollection) &&
                              first.keys() == members.last().value.toObject().keys();
        for (const Member& member : members) {
            const Members inner = membersOf(member.value.toObject());
            const bool mayBeRecord = !isWrapper && inner.size() <= 2 * mostMembers;
            if (isDictionary)
                addRow({{{}, member.key}, {{}, member.value}}, group);
            else if (isKeyword(member.key, u"meta metadata settings config") ||
                     (isWrapper && describesList(member, holdsRecords)))
                continue;
            else if (mayBeRecord && holds(inner, &Member::isWord))
                addRow(inner, group);
            else if (mayBeRecord && (areAlike || holds(inner, &Member::isClue)) &&
                     !holds(inner, &Member::isList))
                addRow(Members{{"word", member.key}} + inner, group);
            else
                readCollection(member.value, isWrapper && member.isList() ? group : member.key);
        }
    }

    ImportSource& m_source;
    QStringList m_keys;
    Table m_rows;
    QString m_group;
    int m_line = 0;
    bool m_holdsDictionary = false;
};

} // namespace

std::optional<Document> importJson(ImportSource& source)
{
    const QStringView text = source.content();
    if (firstOf(text.left(1), u"[{") == text.left(1).size() ||
        !withoutLeading(text, u"[{ \t\n").startsWith(u'"'))
        return std::nullopt;
    const QByteArray utf8 = text.toUtf8();
    QJsonParseError error;
    QJsonDocument json = QJsonDocument::fromJson(utf8, &error);
    // JSON Lines has one value on each line.
    if (error.error == QJsonParseError::GarbageAtEnd)
        json = QJsonDocument::fromJson('[' + utf8.simplified().replace("} {", "},{") + ']');
    // An array that was typed with a slip is still a list of words.
    if (json.isNull() && !text.contains(u'{') && text.chopped(1).contains(u',') &&
        text.right(2).contains(u']'))
        return std::nullopt;
    if (json.isNull())
        throw damagedAt(source.firstContentLine() + int(utf8.left(error.offset).count('\n')),
                        error.errorString());
    Document document =
        JsonReader(source).read(json.isArray() ? QJsonValue(json.array()) : json.object());
    if (document.sheets.first().table.rowCount() == 0)
        throw ReadRefused{Formats::tr("This JSON file is not a Wordhall word pack, and holds no "
                                      "list of words.")};
    return document;
}

} // namespace wordhall
