#pragma once

#include "formats/lists/line_shape.h"
#include "formats/lists/list_lines.h"
#include "formats/tables/table.h"

namespace wordhall {

/// How the lines of a text divide into cells.
struct RowDialect {
    Separator separator = Separator::None;
    /// Lines such as "cat: a small, furry pet" are typed, not exported, and split only once.
    bool splitsOnce = false;
    Decorations decorations;
    /// The cells are written "a,b", so that the comma of "a, b" is part of one.
    bool isTight = false;
    /// The cells of a usual tight row. A row with just as many may only have a stray space.
    int tightCells = 0;
    /// If not 0, a row's further cells are the commas of its last one.
    int width = 0;
    /// Several tabs in a row only align the columns.
    bool joinsSeparators = false;
    /// A line without a separator may go on with the clue above, as in Quizlet's exports.
    bool joinsWrappedLines = false;
};

/// Reads a text as a table, a stretch at a time.
class RowReader {
public:
    /// Tells `notes`, if given, about comments and joined lines.
    RowReader(const ListSection& section, const RowDialect& dialect, LineNotes* notes = nullptr);

    /// Adds about `rowCount` rows to `table`. False if there were none left.
    bool read(Table& table, int rowCount);
    const QChar* position() const { return m_lines.rest().text.data(); }

private:
    bool continuesClue(const Table& table, const ListLine& line) const;
    bool continuesCell(QStringView line, QStringView before, QStringView cell,
                       bool isUsualRow) const;
    void addCells(Table& table, QStringView line) const;
    void addWordAndClue(Table& table, QStringView line) const;

    LineReader m_lines;
    RowDialect m_dialect;
    QChar m_delimiter;
    LineNotes* m_notes;
    int m_nextLine = 0;
};

/// The text of a cell as written in a file, without its quotes.
QString unquotedCell(QStringView cell);

} // namespace wordhall
