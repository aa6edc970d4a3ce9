#pragma once

#include "formats/blocks.h"
#include "formats/read_choices.h"

#include <QMap>

#include <span>

namespace wordhall {

/// How many cells of one column are of each kind.
struct ColumnProfile {
    int column = 0;
    int filled = 0;
    int texts = 0;
    /// Short enough for an entry, and of an entry's characters.
    int entries = 0;
    int words = 0;
    int distinct = 0;
    int capitalised = 0;
    /// With numbers, or several lines, of their own.
    int lists = 0;
    int questions = 0;
    /// Starting like a definition: "a small pet", "It purrs".
    int definitions = 0;
    int difficulties = 0;
    /// Word classes, articles, sounds in slashes, file names and addresses.
    int asides = 0;

    bool mostly(int count) const { return count * 2 > filled; }
    bool isText() const { return texts > 0 && texts * 3 >= filled; }
    double wordsPerCell() const { return double(words) / filled; }
};

/// The columns that hold something, from left to right.
QList<ColumnProfile> profileColumns(std::span<const Block> rows);

struct ColumnEvidence {
    const Blocks& rows;
    const QList<ColumnProfile>& columns;
    const Block& header;
    /// What the format says.
    const QMap<int, ColumnRole>& known;
    /// Of two columns that are named after languages, the one in this holds the words.
    QString language;
    /// The cells were typed as a list of entries.
    bool holdsItems = false;
};

/// A role for each column: the known one, else by its header, else by its cells.
QList<ColumnRole> judgeColumns(const ColumnEvidence& evidence);

} // namespace wordhall
