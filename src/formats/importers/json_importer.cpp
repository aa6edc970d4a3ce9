#include "formats/importers/importers.h"
#include "formats/judge/column_names.h"
#include "formats/messages.h"
#include "formats/text/text_normalizer.h"
#include "formats/text/text_scan.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace wordhall {
namespace {

bool isCollection(const QJsonValue& value)
{
    return value.isArray() || value.isObject();
}

bool keyNames(const QString& key, ColumnRole role, bool mustBeSure = false)
{
    const std::optional<ColumnName> name = columnNamed(key);
    return name && name->role == role && (name->isSure || !mustBeSure);
}

/// A key such as "words" or "items" holds the list, and is no category.
bool isListKey(const QString& key)
{
    return isWordColumnName(key) ||
           isKeyword(key, u"entries data items list lists cards flashcards categories questions "
                          u"results records rows levels answers solutions puzzles dictionary "
                          u"word_list word_bank wordbank topics themes");
}

/// Whether a member beside the list says something about it, rather than being another category.
bool describesList(const QString& key, const QJsonValue& value)
{
    if (value.isObject()) {
        const QJsonObject object = value.toObject();
        return !isListKey(key) && std::none_of(object.begin(), object.end(), isCollection);
    }
    if (isListKey(key))
        return value[0].isString() && isKeyword(key, u"categories topics themes levels");
    return columnNamed(key) || isKeyword(key, u"authors sources languages alphabet keyboard");
}

/// A scalar as text; of an array or object, its first texts.
QString jsonText(const QJsonValue& value)
{
    constexpr qsizetype mostTexts = 3;
    if (value.isDouble())
        return QString::number(value.toDouble());
    if (value.isString())
        return normalizedText(value.toString());
    const QJsonObject object = value.toObject();
    for (auto member = object.begin(); member != object.end(); ++member) {
        if (keyNames(member.key(), ColumnRole::Clue) || member.key() == u"text")
            return jsonText(member.value());
    }
    QStringList texts;
    for (const auto& item : value.toArray()) {
        if (texts.size() < mostTexts)
            texts += jsonText(item);
    }
    texts.removeAll(QString());
    return texts.join(QStringLiteral("; "));
}

/// Collects rows whose cells come by key, in any order, into one table below their keys.
class JsonTable {
public:
    explicit JsonTable(ImportSource& source) : m_source(source) {}

    bool isEmpty() const { return m_rows.rowCount() == 0; }

    /// `group` is the key that the row stands under, which is its heading.
    void startRow(const QString& group)
    {
        if (std::exchange(m_group, group) != group)
            m_rows.addRow(m_line, {{0, group}}, BlockKind::Heading);
        m_rows.startRow(++m_line);
    }

    void addCell(const QString& key, const QString& text)
    {
        constexpr qsizetype mostKeys = 64;
        if (!text.isEmpty() && m_keys.size() < mostKeys && !m_keys.contains(key))
            m_keys += key;
        m_source.spend(text.size());
        if (m_keys.contains(key))
            m_rows.addCell(int(m_keys.indexOf(key)), text);
    }
    void addWord(const QString& text) { addCell(QStringLiteral("word"), text); }
    /// For a row such as ["cat", "a pet"]. No file's key starts with a null character.
    void addAt(qsizetype place, const QString& text)
    {
        addCell(QChar() + QString::number(place), text);
    }

    Sheet sheet() const
    {
        // Qt sorts an object's keys, so the text has to tell in which order the columns stand.
        const QStringView text = m_source.content().left(1 << 16);
        QStringList order = m_keys;
        std::ranges::stable_sort(order, {}, [text](const QString& key) {
            return text.indexOf(QString(u'"' + key + u'"'));
        });
        Sheet flat;
        flat.table.startRow(0);
        for (int column = 0; column < order.size(); ++column)
            flat.table.addCell(column,
                               order.at(column).startsWith(QChar()) ? QString() : order.at(column));
        flat.isHeaderMadeUp = flat.table.rowCount() > 0;
        if (order == QStringList{"word"})
            flat.layout = Layout::Words;
        for (int row = 0; row < m_rows.rowCount(); ++row) {
            Table::Cells cells = m_rows.cells(row);
            for (Table::Cell& cell : cells)
                cell.column = m_rows.kind(row) == BlockKind::Row
                                  ? int(order.indexOf(m_keys.at(cell.column)))
                                  : 0;
            std::ranges::sort(cells, {}, &Table::Cell::column);
            flat.table.addRow(m_rows.line(row), cells, m_rows.kind(row));
        }
        return flat;
    }

private:
    ImportSource& m_source;
    QStringList m_keys;
    Table m_rows;
    QString m_group;
    int m_line = 0;
};

/// Finds the rows in the many shapes that games give their lists.
class JsonFlattener {
public:
    explicit JsonFlattener(ImportSource& source) : m_table(source) {}

    Document read(const QJsonValue& root)
    {
        if (root.isArray())
            readArray(root.toArray(), {});
        else
            readContainer(root.toObject(), {});
        const auto firstText = [&root](std::initializer_list<QStringView> keys) {
            const auto holdsText = [&root](QStringView key) { return root[key].isString(); };
            const auto* key = std::find_if(keys.begin(), keys.end(), holdsText);
            return key == keys.end() ? QString() : titleFrom(root[*key].toString());
        };
        Document document{.sheets = {m_table.sheet()}};
        if (m_isDictionary) {
            document.sheets.first().hasHeader = false;
        } else {
            document.title = firstText({u"title", u"name"});
            document.language = firstText({u"language", u"lang", u"locale"});
        }
        return document;
    }

private:
    void readArray(const QJsonArray& array, const QString& group)
    {
        constexpr qsizetype widestRow = 5;
        for (const auto& item : array) {
            const QJsonArray inner = item.toArray();
            if (item.isString()) {
                m_table.startRow(group);
                m_table.addWord(jsonText(item));
            } else if (item.isObject()) {
                readObjectInArray(item.toObject(), group);
            } else if (inner.size() > widestRow ||
                       std::any_of(inner.begin(), inner.end(), isCollection)) {
                readArray(inner, group);
            } else if (!inner.isEmpty()) {
                m_table.startRow(group);
                for (qsizetype at = 0; at < inner.size(); ++at)
                    m_table.addAt(at, jsonText(inner.at(at)));
            }
        }
    }

    /// It is a record, unless it holds a list of its own, as {"name": "Pets", "words": [...]}.
    void readObjectInArray(const QJsonObject& object, const QString& group)
    {
        if (object.size() == 1 && object.begin()->isString() && !columnNamed(object.begin().key()))
            return readContainer(object, group, true);
        if (std::none_of(object.begin(), object.end(), isCollection))
            return readRecord(object, group, {});
        QString label;
        bool hasList = false;
        bool hasText = false;
        for (auto member = object.begin(); member != object.end(); ++member) {
            const QString key = member.key();
            if (member.value().isString() && keyNames(key, ColumnRole::Word, true))
                return readRecord(object, group, {});
            hasList |= isCollection(member.value()) && isListKey(key) && key != u"answers";
            hasText |= member.value().isString();
            if (member.value().isString() && (keyNames(key, ColumnRole::Category) ||
                                              isKeyword(key, u"name title level difficulty")))
                label = jsonText(member.value());
        }
        if (hasList || !hasText)
            readContainer(object, label.isEmpty() ? group : label);
        else
            readRecord(object, group, {});
    }

    void readRecord(const QJsonObject& object, const QString& group, const QString& word)
    {
        m_table.startRow(group);
        m_table.addWord(word);
        for (auto member = object.begin(); member != object.end(); ++member) {
            // Bare words and records may share a file, and so a column.
            if (word.isEmpty() && isKeyword(member.key(), u"word"))
                m_table.addWord(jsonText(member.value()));
            else
                m_table.addCell(member.key(), jsonText(member.value()));
        }
    }

    bool holdsList(const QJsonObject& object) const
    {
        for (auto member = object.begin(); member != object.end(); ++member) {
            if (isCollection(member.value()) && isListKey(member.key()))
                return true;
        }
        return false;
    }

    bool describesWord(const QJsonObject& object, bool withItsWord) const
    {
        for (auto member = object.begin(); member != object.end(); ++member) {
            if (withItsWord
                    ? member.value().isString() && keyNames(member.key(), ColumnRole::Word, true)
                    : keyNames(member.key(), ColumnRole::Clue, true))
                return true;
        }
        return false;
    }

    void readContainer(const QJsonObject& object, const QString& group, bool isOnePair = false)
    {
        // A dictionary may well have the word "items" among its keys.
        constexpr qsizetype mostMembers = 12;
        const bool isWrapper = object.size() <= mostMembers && holdsList(object);
        const bool isDictionary = std::none_of(object.begin(), object.end(), isCollection);
        // Beside a list of records, a list of bare texts says something about them.
        const bool holdsRecords =
            isWrapper && std::any_of(object.begin(), object.end(),
                                     [](const QJsonValue& list) { return list[0].isObject(); });
        m_isDictionary |= isDictionary && group.isEmpty();
        for (auto member = object.begin(); member != object.end(); ++member) {
            const QString key = normalizedText(member.key());
            const QJsonValue value = member.value();
            const QJsonObject inner = value.toObject();
            const QString innerGroup = isWrapper && isListKey(key) ? group : key;
            if (isDictionary &&
                (isOnePair || object.size() > 1 || !group.isEmpty() || !m_table.isEmpty())) {
                m_table.startRow(group);
                m_table.addAt(0, key);
                m_table.addAt(1, jsonText(value));
            } else if (isKeyword(key, u"meta metadata settings config") ||
                       (isWrapper && describesList(key, value)) ||
                       (holdsRecords && value[0].isString() && !isListKey(key))) {
                continue;
            } else if (value.isArray()) {
                readArray(value.toArray(), innerGroup);
            } else if (!isWrapper && inner.size() <= 2 * mostMembers &&
                       describesWord(inner, true)) {
                readRecord(inner, group, {});
            } else if (!isWrapper && inner.size() <= 2 * mostMembers && !holdsList(inner) &&
                       describesWord(inner, false)) {
                readRecord(inner, group, key);
            } else if (value.isObject()) {
                readContainer(inner, innerGroup);
            }
        }
    }

    JsonTable m_table;
    bool m_isDictionary = false;
};

bool startsLikeJson(QStringView text)
{
    const QStringView inside = withoutLeading(text, u"[{ \t\n");
    return !text.isEmpty() && isOneOf(text.front(), u"[{") && inside.startsWith(u'"');
}

} // namespace

std::optional<Document> importJson(ImportSource& source)
{
    if (!startsLikeJson(source.content()))
        return std::nullopt;
    const QByteArray utf8 = source.content().toUtf8();
    QJsonParseError error;
    QJsonDocument json = QJsonDocument::fromJson(utf8, &error);
    // JSON Lines has one value on each line.
    if (error.error == QJsonParseError::GarbageAtEnd)
        json = QJsonDocument::fromJson('[' + utf8.simplified().replace("} {", "},{") + ']');
    // An array that was typed with a slip is still a list of words.
    if (json.isNull() && !utf8.contains('{') && utf8.trimmed().chopped(1).contains(',') &&
        utf8.trimmed().right(2).contains(']'))
        return std::nullopt;
    if (json.isNull()) {
        const qsizetype linesAbove =
            QStringView(source.text().cbegin(), source.content().begin()).count(u'\n');
        throw ReadRefused{
            Formats::tr("The file is damaged or cut short (%1).").arg(error.errorString()),
            int(linesAbove + utf8.left(error.offset).count('\n')) + 1};
    }
    source.dropBytes();
    Document document =
        JsonFlattener(source).read(json.isArray() ? QJsonValue(json.array()) : json.object());
    if (document.sheets.first().table.rowCount() == 0)
        throw ReadRefused{Formats::tr("This JSON file is not a Wordhall word pack, and holds no "
                                      "list of words.")};
    return document;
}

} // namespace wordhall
