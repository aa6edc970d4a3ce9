#pragma once

#include "formats/document.h"
#include "formats/judge/dialect.h"
#include "formats/judge/outline.h"

namespace wordhall {

/// All that the judge decides about a sheet, from its first rows and the user's choices.
struct Plan {
    Dialect dialect;
    /// So many blocks stand above the first entry, the header among them.
    qsizetype topBlocks = 0;
    /// It has no cells if there is none.
    Block header;
    QList<ColumnRole> roles;
    /// The rows are items of lists, so that a paragraph between them is something else.
    bool holdsLists = false;
    /// The entries are short, so that a sentence among them is a note.
    bool holdsShortEntries = false;
    /// A lone heading is a title, and several are categories.
    bool hasCategories = false;
    /// Rows that were kept, though they may be titles or notes.
    Blocks doubtfulRows;
    QStringList notices;

    Layout layout() const;
    /// Splits a block into cells, and applies what the user mended.
    void prepare(Block& block, const ReadChoices& choices) const;
    /// An entry, unless the user or the shape of the row says otherwise.
    RowUse useOf(const Block& row, const ReadChoices& choices) const;
};

Plan judgeSheet(const Sheet& sheet, Outline& outline, const ReadOptions& options);

} // namespace wordhall
