#pragma once

#include "core/result.h"
#include "formats/table.h"

namespace wordhall {

/// The cells of a spreadsheet, document, CSV or text file, for lists of anything but words, such as
/// names. Titles and headers are still there. A text that is no table has a line in each row.
struct NamedTable {
    QString name;
    Table table;
};

/// Every sheet of a workbook, the likeliest first. There is always one.
Result<QList<NamedTable>> readTables(const QString& path);
Result<QList<NamedTable>> parseTables(const QByteArray& bytes, const QString& fileName);

} // namespace wordhall
