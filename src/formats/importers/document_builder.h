#pragma once

#include "formats/document.h"
#include "formats/importers/import_source.h"

#include <QBitArray>

namespace wordhall {

/// Collects the tables and paragraphs of a document or web page, as its markup goes by.
class DocumentBuilder {
public:
    explicit DocumentBuilder(ImportSource& source) : m_source(source) {}

    void addText(QStringView text);
    void endParagraph(BlockKind kind = BlockKind::Paragraph);

    /// Only the sheets of a spreadsheet have names.
    void startTable(const QString& name = {});
    void endTable();
    /// A row or cell may stand for several equal ones. Each start ends the one before.
    void startRow(int repeats = 1);
    void markHeaderRow();
    /// For a format that lists its columns before its rows.
    void addColumns(int count, bool areHidden);
    void startCell(int repeats = 1);
    /// The open cell reaches over this many columns or rows.
    void spanCell(int columns, int rows = 1);
    void endCell();
    void skipCells(int count);

    /// A spreadsheet's tables as they are.
    Document finishSheets();
    /// A text's tables, then its lists, then all its paragraphs.
    Document finishText();

private:
    struct OpenTable {
        Sheet sheet;
        int nextLine = 1;
        int column = 0;
        bool isInCell = false;
        QString cell;
        int repeats = 1;
        int span = 1;
        QBitArray hiddenColumns;
        /// For each column, the line below the cell that reaches down into it.
        QMap<int, int> coveredUntil;
    };
    ImportSource& m_source;
    QString m_paragraph;
    Table m_paragraphs;
    int m_line = 0;
    int m_items = 0;
    /// The first only takes the rows and cells that stray outside any table.
    QList<OpenTable> m_open = QList<OpenTable>(1);
    QList<Sheet> m_tables;
    /// The first paragraph, and the last heading that no table has taken yet.
    QString m_title;
    QString m_heading;
};

} // namespace wordhall
