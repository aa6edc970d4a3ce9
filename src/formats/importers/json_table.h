#pragma once

#include "formats/importers/document.h"
#include "formats/importers/import_source.h"

namespace wordhall {

/// Collects rows whose cells come by key, in any order, into one table with a header.
class JsonTable {
public:
    explicit JsonTable(ImportSource& source) : m_source(source) {}

    bool isEmpty() const { return m_rows.rowCount() == 0; }

    /// `group` is the key that the row stands under, which may name a category or a difficulty.
    void startRow(const QString& group);
    void addCell(const QString& key, const QString& text);
    void addWord(const QString& text) { addCell(wordKey, text); }
    /// For a row that has no keys, such as ["cat", "a pet"].
    void addAt(qsizetype place, const QString& text);

    DocumentSheet sheet() const;

private:
    ColumnRole groupRole() const;

    // Columns that no key names. No file's key starts with a null character.
    const QString wordKey = QChar() + QStringLiteral("word");
    const QString groupKey = QChar() + QStringLiteral("group");
    const QString placeKey = QChar() + QStringLiteral("place");

    ImportSource& m_source;
    QStringList m_keys;
    Table m_rows;
    QString m_lastGroup;
    bool m_isOneGroup = true;
};

} // namespace wordhall
