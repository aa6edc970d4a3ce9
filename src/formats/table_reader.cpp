#include "formats/table_reader.h"

#include "core/limits.h"
#include "formats/importers/importers.h"
#include "formats/judge/dialect.h"
#include "formats/judge/outline.h"

namespace wordhall {
namespace {

Table tableOfSheet(const Sheet& sheet)
{
    Table table;
    const Outline outline(sheet);
    const Blocks sample = outline.sample();
    Dialect dialect = judgeDialect(sample, {});
    // The typed comma of "Lee, Ann" stands inside a name, but "Ann,Lee" are cells however few.
    const auto isSplit = [&dialect](const Block& line) {
        return firstCut(line.text, dialect.separator).at >= 0;
    };
    const bool isRare = std::ranges::count_if(sample, isSplit) * 2 < sample.size();
    if (isRare || dialect.width == 2 || (dialect.holdsItems && dialect.tightCells == 0))
        dialect = {};
    dialect.holdsItems = false;
    BlockReader blocks(sheet.text, &sheet.table);
    for (Block block; blocks.next(block);) {
        splitIntoCells(block, dialect);
        if (block.kind != BlockKind::Comment &&
            (block.kind != BlockKind::Heading || !sheet.text.isEmpty()))
            table.addRow(block.line, block.cells);
    }
    return table;
}

} // namespace

Result<QList<NamedTable>> readTables(const QString& path)
{
    const Result<QByteArray> bytes = readFileBytes(path, limits::wordFileBytes);
    return bytes ? parseTables(*bytes, path) : bytes.problem();
}

Result<QList<NamedTable>> parseTables(const QByteArray& bytes, const QString& fileName)
{
    return guardedRead(fileName, [&] {
        ImportSource source(bytes, fileName, {});
        QList<NamedTable> tables;
        for (const Sheet& sheet : importDocument(source).sheets)
            tables.append({sheet.name, tableOfSheet(sheet)});
        return tables.isEmpty() ? QList<NamedTable>(1) : tables;
    });
}

} // namespace wordhall
