#include "formats/tables/header_finder.h"

#include "formats/lists/line_shape.h"
#include "formats/lists/part_headings.h"
#include "formats/tables/column_names.h"
#include "formats/tables/column_profile.h"
#include "formats/text/text_scan.h"

#include <QSet>

#include <algorithm>
#include <utility>

namespace wordhall {
namespace {

/// What the cells of a possible header are.
struct HeaderNames {
    int count = 0;
    int known = 0;
    int sure = 0;
    int brief = 0;
    int capitalised = 0;
    int figures = 0;
    /// As "Week 2" or "Hard" above a column of words.
    int groups = 0;
    /// "question,Frage" is a word with its translation: a header names different things.
    QSet<std::pair<int, QString>> meanings;
    bool namesWords = false;
};

HeaderNames headerNamesOf(const Table::Cells& cells)
{
    constexpr qsizetype examinedCells = 64;
    constexpr qsizetype examinedLength = 100;
    HeaderNames names;
    Difficulty lastDifficulty = Difficulty::Unset;
    for (qsizetype at = 0; at < std::min(cells.size(), examinedCells); ++at) {
        const QStringView text = cells[at].text.left(examinedLength);
        const bool isBrief = spacedWordCount(text) <= 2;
        const std::optional<ColumnName> name = columnNamed(text);
        ++names.count;
        names.brief += isBrief;
        names.capitalised += startsWithCapital(text) || text == u"#";
        names.figures += isFigure(text);
        const Difficulty difficulty = difficultyNamedBy(text);
        const bool isNewDifficulty = difficulty != std::exchange(lastDifficulty, difficulty);
        names.groups += (difficulty != Difficulty::Unset && isNewDifficulty) ||
                        (name && isBrief && isAsciiDigit(text.back()));
        if (!name || (!isBrief && !startsWithCapital(text) && text.contains(u' ')))
            continue;
        ++names.known;
        names.sure += name->isSure;
        if (isBrief)
            names.meanings.insert({int(name->role), name->language});
        names.namesWords = names.namesWords || (name->isSure && name->role == ColumnRole::Word);
    }
    return names;
}

bool areColumnNames(const HeaderNames& names)
{
    if (names.count < 2 || names.figures > 0)
        return false;
    return names.meanings.size() >= 2 && (names.known * 2 > names.count || names.sure >= 2 ||
                                          (names.namesWords && names.brief * 2 > names.count));
}

/// How the cells of a row stand out from the columns below them.
struct HeaderContrast {
    bool overFigures = false;
    bool overProse = false;
    bool overSmallLetters = false;
    bool overOnlySmallLetters = true;
    int rowsBelow = 0;
    int columnsBelow = 0;
};

HeaderContrast contrastOf(const Table& table, int row)
{
    constexpr int examinedRows = 50;
    HeaderContrast contrast;
    for (const ColumnProfile& below : profileColumns(table, row + 1, examinedRows)) {
        const QStringView cell = table.cell(row, below.column);
        contrast.rowsBelow = std::max(contrast.rowsBelow, below.filled);
        if (cell.isEmpty())
            continue;
        ++contrast.columnsBelow;
        contrast.overFigures |= below.figures * 10 >= below.filled * 9;
        if (!below.isText())
            continue;
        const bool isSmall = below.capitalised * 10 <= below.filled;
        contrast.overProse |= below.wordsPerCell() >= 3 && !cell.contains(u' ');
        contrast.overSmallLetters |= isSmall && startsWithCapital(cell);
        contrast.overOnlySmallLetters &= isSmall || below.wordsPerCell() >= 3;
    }
    return contrast;
}

bool looksLikeHeader(const HeaderNames& names, const HeaderContrast& contrast)
{
    if (names.count < 2 || names.figures > 0 || contrast.rowsBelow == 0)
        return false;
    if (contrast.overFigures || names.groups == names.count)
        return true;
    // A worksheet leaves its columns for the attempts empty.
    if (names.namesWords && contrast.columnsBelow == 1 && contrast.rowsBelow > 1)
        return true;
    if (names.brief * 3 < names.count * 2)
        return false;
    if (names.capitalised < names.count)
        return names.sure > 0 && contrast.overProse;
    if (names.sure > 0)
        return true;
    if (names.known > 0)
        return contrast.overProse || (contrast.overSmallLetters && contrast.rowsBelow > 1 &&
                                      (names.known < names.count || names.count > 2));
    return contrast.rowsBelow > 2 && contrast.overSmallLetters && contrast.overOnlySmallLetters;
}

} // namespace

int findHeaderRow(const Table& table, HeaderEvidence evidence)
{
    constexpr int lowestRow = 10;
    int byLooks = -1;
    qsizetype widestAbove = 0;
    for (int row = 0; row < std::min(table.rowCount(), lowestRow); ++row) {
        const Table::Cells cells = table.cells(row);
        const HeaderNames names = headerNamesOf(cells);
        const bool isWidest = cells.size() > widestAbove;
        if (areColumnNames(names)) {
            // Below a row that is as wide, it may as well be the entry "word" with its clue.
            const bool standsOut = row <= 3 && names.sure > 0 &&
                                   ((names.sure > 1 && names.capitalised == names.count) ||
                                    contrastOf(table, row).overFigures);
            if ((isWidest && (widestAbove <= 1 || names.sure > 0)) || standsOut)
                return row;
        }
        if (evidence == HeaderEvidence::NamesOrLooks && isWidest && widestAbove <= 1 && row <= 4 &&
            looksLikeHeader(names, contrastOf(table, row)))
            byLooks = row;
        widestAbove = std::max(widestAbove, cells.size());
    }
    return byLooks;
}

bool namesColumns(const Table::Cells& cells)
{
    const HeaderNames names = headerNamesOf(cells);
    return areColumnNames(names) && names.known == names.count && names.brief == names.count &&
           (names.sure > 0 || names.capitalised == names.count);
}

} // namespace wordhall
