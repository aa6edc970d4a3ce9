#pragma once

#include "formats/read_choices.h"
#include "formats/tables/column_profile.h"

#include <QMap>

namespace wordhall {

struct ColumnVerdict {
    /// One for each column of the table.
    QList<ColumnRole> roles;
    /// Two columns of single words may be translations, or all words to play.
    bool isDoubtful = false;
};

struct JudgedTable {
    const Table& table;
    /// -1 if there is none.
    int headerRow = -1;
    int firstRow = 0;
    QList<ColumnProfile> columns;
};

/// Gives each column a role: the `known` one, else by its header, else by its cells. Of two
/// columns that are named after languages, the one in `language` holds the words.
ColumnVerdict judgeColumns(const JudgedTable& judged, const QMap<int, ColumnRole>& known,
                           QStringView language);

} // namespace wordhall
