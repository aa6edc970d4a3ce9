#pragma once

#include "formats/tables/row_reader.h"
#include "formats/tables/table_plan.h"

namespace wordhall {

struct TextTable {
    RowDialect dialect;
    TableHints hints;
};

/// How the text divides into columns, if it is a table rather than a list that was typed freely.
/// A choice of separator or of columns makes it one.
std::optional<TextTable> judgeTextTable(const QList<ListSection>& sections,
                                        const ReadChoices& choices);

/// The first rows of each section.
Table topRows(const QList<ListSection>& sections, const RowDialect& dialect, int rowCount);

} // namespace wordhall
