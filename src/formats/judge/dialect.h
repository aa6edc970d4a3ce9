#pragma once

#include "formats/blocks.h"
#include "formats/judge/marks.h"
#include "formats/word_list_reader.h"

namespace wordhall {

/// How the lines of a text divide into cells.
struct Dialect {
    Separator separator = Separator::None;
    /// In place of the separator, as "///".
    QString signs;
    /// If not 0, the last of so many cells takes the rest of the line.
    int width = 0;
    /// The cells are a typed list of entries, as in "bus, cable car; tram", and not columns.
    bool holdsItems = false;
    /// How many cells a row written "a,b" has. There the comma of "a, b" is part of a cell.
    int tightCells = 0;
    /// Several tabs in a row only align the columns.
    bool joinsGaps = false;
    /// There is no separator, but the harder words have been given a clue.
    bool hasSomeClues = false;
    UsualMarks marks;
    /// Another layout would be plausible too.
    std::optional<Layout> rival;
};

/// The separator that the lines share, unless the user chose one.
Dialect judgeDialect(const Blocks& sample, const ReadOptions& options);
/// Gives a paragraph its cells. One with a bullet or number becomes an item.
void splitIntoCells(Block& block, const Dialect& dialect);

struct Cut {
    qsizetype at = -1;
    qsizetype length = 0;
    Separator separator = Separator::None;
};
/// The first separator of a line, outside quotes. None stands for any punctuation.
Cut firstCut(QStringView line, Separator wanted, QStringView signs = {});
/// As "eager – keen" or "eager = keen".
bool isGlossed(QStringView line);
/// The end of "ICE CREAM" in "ICE CREAM a cold sweet", or of what stands before a wide gap or an
/// article. Else 0.
qsizetype spacedHeadLength(QStringView line);

} // namespace wordhall
