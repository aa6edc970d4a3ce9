#pragma once

#include "formats/table.h"

#include <QStringList>

namespace wordhall {

/// A heading, a paragraph or a row of cells.
struct Block {
    BlockKind kind = BlockKind::Paragraph;
    int line = 0;
    /// A line as it stands, or the only cell of a row.
    QStringView text;
    Table::Cells cells;
    /// One run of letters, as nearly all lines of a large list are.
    bool isBareWord = false;
    /// Markdown rules its header off from the table.
    bool isRuledOff = false;
    /// A divider that starts its line.
    bool isDividerLine = false;
    /// Which part of a three-part file it stands in.
    int part = 0;
    /// Texts that the file does not hold in one piece.
    QStringList owned;

    bool isContent() const { return kind <= BlockKind::Item; }
    QStringView cell(int column) const { return cells.in(column); }
    QStringView own(QString made) { return owned.emplace_back(std::move(made)); }
    /// For messages, and to know the row again.
    QString asWritten() const;
};
using Blocks = QList<Block>;

/// Walks through the rows of a table, or the lines of a text that hold something.
class BlockReader {
public:
    explicit BlockReader(QStringView text, const Table* table = nullptr)
        : m_rest(text), m_table(table)
    {
    }

    bool next(Block& block);
    /// How much has been read, from 0 to 100.
    int percent() const;

private:
    bool nextLine(Block& block);

    QStringView m_rest;
    qsizetype m_length = m_rest.size();
    const Table* m_table;
    int m_passed = 0;
};

/// Whether the line starts with "//", or with a "#" that neither numbers it nor heads a column.
bool isCommentLine(QStringView line);

} // namespace wordhall
