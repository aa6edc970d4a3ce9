#pragma once

#include "formats/tables/header_finder.h"
#include "formats/word_list_reader.h"

#include <QMap>

namespace wordhall {

/// What a format itself says about its table.
struct TableHints {
    /// Whether the first row is a header, where nothing need be guessed.
    std::optional<bool> hasHeader;
    QMap<int, ColumnRole> roles;
    HeaderEvidence evidence = HeaderEvidence::NamesOrLooks;
    /// A header that the importer wrote is nothing to tell the user about.
    bool isHeaderMadeUp = false;
};

/// How a table is to be read.
struct TablePlan {
    int headerRow = -1;
    /// The first row below the titles and the header.
    int firstRow = 0;
    QList<ColumnRole> roles;
    int textColumns = 0;
    QString title;
    QString language;
    QStringList notices;

    Layout layout() const;
};

/// Finds the titles, the header and the roles. What the user chose overrides the hints, and both
/// override what is judged.
TablePlan planTable(const Table& table, const TableHints& hints, const ReadOptions& options);

/// The rows as lines of text, each on the line of its number, with tabs between their text cells.
QString tableAsLines(const Table& table, int mostRows);

} // namespace wordhall
