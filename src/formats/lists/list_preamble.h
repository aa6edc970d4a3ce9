#pragma once

#include "formats/lists/line_shape.h"
#include "formats/lists/list_lines.h"

namespace wordhall {

/// The columns that a header row names, counted from 0; -1 for one that it lacks.
struct ListColumns {
    QChar delimiter;
    int count = 0;
    int word = -1;
    int clue = -1;
    int difficulty = -1;
};

/// What stands above the first entry.
struct ListPreamble {
    QString title;
    std::optional<ListColumns> columns;
    QStringList notices;
};

/// Removes titles and a header row from the start of `section`. Each gets a notice.
ListPreamble takePreamble(ListSection& section);

/// The columns if `line` is the header of a table. `overFigures` says that the rows below hold
/// figures, which makes a header of unknown names believable.
std::optional<ListColumns> headerColumns(QStringView line, bool overFigures);

/// Whether `name` is what people call a column of words.
bool isWordColumnName(QStringView name);

} // namespace wordhall
