#pragma once

#include "formats/tables/table.h"

namespace wordhall {

enum class HeaderEvidence {
    /// The row must use the usual names of columns.
    Names,
    /// It may also just differ from the rows below, as "Animal,Legs" does from "cat,4".
    NamesOrLooks,
};

/// The row near the top that names the columns, or -1. The rows above it are titles.
int findHeaderRow(const Table& table, HeaderEvidence evidence);

/// Whether these cells alone show that they name the columns of a word list.
bool namesColumns(const Table::Cells& cells);

} // namespace wordhall
