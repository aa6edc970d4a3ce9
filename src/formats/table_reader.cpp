#include "formats/table_reader.h"

#include "core/limits.h"
#include "formats/importers/importers.h"
#include "formats/tables/dialect_judge.h"

#include <limits>

namespace wordhall {
namespace {

Table tableOfDocument(const Document& document)
{
    Table table;
    for (qsizetype index = 0; document.list && index < document.list->size(); ++index) {
        table.startRow(int(index) + 1);
        table.addCell(0, document.list->entries.at(index).asWritten());
    }
    if (document.sheets.isEmpty())
        return table;
    const DocumentSheet& sheet = document.sheets.first();
    if (sheet.text.isEmpty())
        return sheet.table;

    // Unlike a word list, "Ann,Lee" and "1,Ann" are cells however few rows there are.
    const ListSection lines{sheet.text};
    ReadChoices choices;
    if (!judgeTextTable({lines}, choices) && !sheet.text.contains(u", "))
        choices.columns = {ColumnRole::Word};
    RowDialect dialect = judgeTextTable({lines}, choices).value_or(TextTable()).dialect;
    dialect.joinsWrappedLines = false;
    RowReader(lines, dialect.splitsOnce ? RowDialect() : dialect)
        .read(table, std::numeric_limits<int>::max());
    return table;
}

} // namespace

Result<Table> readTable(const QString& path)
{
    const Result<QByteArray> bytes = readFileBytes(path, limits::wordFileBytes);
    return bytes ? parseTable(*bytes, path) : bytes.problem();
}

Result<Table> parseTable(const QByteArray& bytes, const QString& fileName)
{
    return guardedRead(fileName, [&]() -> Result<Table> {
        const ReadOptions options;
        ReadProgress progress;
        ImportSource source(bytes, fileName, options, progress);
        return tableOfDocument(importDocument(source).document);
    });
}

} // namespace wordhall
