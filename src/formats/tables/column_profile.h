#pragma once

#include "formats/tables/table.h"

namespace wordhall {

/// How many cells of one column are of each kind.
struct ColumnProfile {
    int column = 0;
    int filled = 0;
    /// With a letter, and not just numbering.
    int texts = 0;
    int figures = 0;
    int smallFigures = 0;
    /// Short enough for an entry, and of an entry's characters.
    int entries = 0;
    int singleLetters = 0;
    int words = 0;
    int distinct = 0;
    int capitalised = 0;
    int numbered = 0;
    int questions = 0;
    /// Starting like a definition: "a small pet", "It purrs".
    int definitions = 0;
    int difficulties = 0;
    /// Word classes, articles, sounds in slashes, file names and addresses.
    int asides = 0;
    bool startsFilled = false;

    bool mostly(int count) const { return count * 2 > filled; }
    bool nearlyAll(int count) const { return filled > 0 && count * 5 >= filled * 4; }
    bool isText() const { return texts > 0 && texts * 3 >= filled; }
    double wordsPerCell() const { return filled == 0 ? 0 : double(words) / filled; }
};

/// A table is judged by this many rows.
constexpr int judgedRows = 2000;

/// Whether a cell has a letter, and is not just numbering such as "a)".
bool isTextCell(QStringView cell);

/// The columns that hold something from `firstRow` on, from left to right.
QList<ColumnProfile> profileColumns(const Table& table, int firstRow, int mostRows = judgedRows);

/// Whether the cells of `column` are sentences that use the word of their row.
bool holdsExamples(const Table& table, int firstRow, int column, int wordColumn);

} // namespace wordhall
