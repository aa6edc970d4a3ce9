#pragma once

#include "core/small_array.h"

#include <QList>

#include <algorithm>
#include <optional>

namespace wordhall {

enum class BlockKind : quint8 { Row, Paragraph, Item, Heading, Comment, Divider };

/// Rows of text cells, from any format. Only cells that hold something are stored, and a row
/// without any does not count, so a sheet costs what it holds and not what it claims.
class Table {
public:
    static constexpr int mostColumns = 16384;

    struct Cell {
        int column = 0;
        QStringView text;

        bool operator==(const Cell&) const = default;
    };
    struct Cells : SmallArray<Cell, 8> {
        using SmallArray::SmallArray;
        QStringView in(int column) const
        {
            const auto* found = std::ranges::find(*this, column, &Cell::column);
            return found == end() ? QStringView() : found->text;
        }
    };

    int rowCount() const { return int(m_rows.size()); }
    int columnCount() const { return m_columnCount; }
    /// The most cells that any row fills.
    int widestRow() const { return m_widestRow; }
    bool holds(QChar character) const { return m_text.contains(character); }
    /// The row's number in its file, for messages.
    int line(int row) const { return m_rows.at(row).line; }
    /// Trimmed, with its case and every character. It lasts until the table changes.
    QStringView cell(int row, int column) const { return cells(row).in(column); }
    /// The cells of a row that hold something.
    Cells cells(int row) const;

    BlockKind kind(int row) const { return m_rows.at(row).kind; }

    void startRow(int line, BlockKind kind = BlockKind::Row);
    /// Adds to the row that was started last. Columns past the limit share the last one.
    void addCell(int column, QStringView text);
    void addRow(int line, const Cells& cells, BlockKind kind = BlockKind::Row);

private:
    struct Row {
        int line = 0;
        BlockKind kind = BlockKind::Row;
        qsizetype firstCell = 0;
    };
    struct StoredCell {
        int column = 0;
        quint32 end = 0;
    };

    QString m_text;
    QList<StoredCell> m_cells;
    QList<Row> m_rows;
    int m_columnCount = 0;
    int m_widestRow = 0;
    /// Stored with its first cell.
    std::optional<Row> m_started;
};

} // namespace wordhall
