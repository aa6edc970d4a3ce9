#include "formats/importers/document_builder.h"

#include "formats/messages.h"
#include "formats/text/text_normalizer.h"

#include <algorithm>
#include <utility>

namespace wordhall {
namespace {

// What keeping one costs, in characters.
constexpr qsizetype paragraphCost = 16;
constexpr qsizetype tableCost = 1024;

} // namespace

void DocumentBuilder::addText(QStringView text)
{
    m_source.spend(text.size());
    m_paragraph += text;
}

void DocumentBuilder::endParagraph(BlockKind kind)
{
    const QString text = normalizedText(std::exchange(m_paragraph, {})).trimmed();
    if (m_open.last().isInCell) {
        QString& cell = m_open.last().cell;
        cell += cell.isEmpty() || text.isEmpty() ? text : u'\n' + text;
        return;
    }
    // An empty paragraph counts, since it sets a title off.
    for (const QStringView line : text.tokenize(u'\n')) {
        m_source.spend(paragraphCost);
        m_paragraphs.addRow(++m_line, {{0, line}}, kind);
    }
    m_items += int(kind == BlockKind::Item);
    if (m_title.isEmpty() && m_tables.isEmpty() && !text.contains(u"__"))
        m_title = titleFrom(text);
    if (kind == BlockKind::Heading)
        m_heading = text;
}

void DocumentBuilder::startTable(const QString& name)
{
    if (!m_paragraph.isEmpty())
        endParagraph();
    m_source.spend(tableCost);
    m_open.append(OpenTable{.sheet = {.name = plainLine(name)}});
    m_open.last().sheet.table.addRow(0, {{0, std::exchange(m_heading, {})}}, BlockKind::Heading);
}

void DocumentBuilder::endTable()
{
    if (m_open.size() == 1)
        return;
    endCell();
    if (OpenTable table = m_open.takeLast();
        table.sheet.table.rowCount() > 0 &&
        table.sheet.table.line(table.sheet.table.rowCount() - 1) > 0)
        m_tables.append(std::move(table.sheet));
}

void DocumentBuilder::startRow(int repeats)
{
    constexpr int lastLine = 1 << 30;
    endCell();
    OpenTable& table = m_open.last();
    table.sheet.table.startRow(table.nextLine);
    table.nextLine = std::min(table.nextLine + repeats, lastLine);
    table.column = 0;
}

void DocumentBuilder::markHeaderRow()
{
    if (m_open.last().nextLine <= 2)
        m_open.last().sheet.hasHeader = true;
}

void DocumentBuilder::addColumns(int count, bool areHidden)
{
    QBitArray& hidden = m_open.last().hiddenColumns;
    const qsizetype first = hidden.size();
    hidden.resize(std::min<qsizetype>(first + count, Table::mostColumns));
    hidden.fill(areHidden, first, hidden.size());
}

void DocumentBuilder::startCell(int repeats)
{
    endCell();
    OpenTable& table = m_open.last();
    while (table.coveredUntil.value(table.column) >= table.nextLine) {
        m_source.spend(0);
        ++table.column;
    }
    m_paragraph.clear();
    table.isInCell = m_open.size() > 1;
    table.repeats = repeats;
    table.span = 1;
}

void DocumentBuilder::spanCell(int columns, int rows)
{
    OpenTable& table = m_open.last();
    table.span = columns;
    for (int column = 0; rows > 1 && column < columns; ++column) {
        m_source.spend(0);
        table.coveredUntil.insert(table.column + column, table.nextLine + rows - 1);
    }
}

void DocumentBuilder::endCell()
{
    constexpr int mostCopies = 32;
    if (!m_open.last().isInCell)
        return;
    endParagraph();
    OpenTable& table = m_open.last();
    const QString text = std::exchange(table.cell, {});
    for (int copy = 0; !text.isEmpty() && copy < std::min(table.repeats, mostCopies); ++copy) {
        if (copy > 0)
            m_source.spend(text.size());
        if (const int column = table.column + copy;
            column >= table.hiddenColumns.size() || !table.hiddenColumns.at(column))
            table.sheet.table.addCell(column, text);
    }
    table.isInCell = false;
    skipCells(std::max(table.repeats, table.span));
}

void DocumentBuilder::skipCells(int count)
{
    m_open.last().column = std::min(m_open.last().column + count, Table::mostColumns);
}

Document DocumentBuilder::finishSheets()
{
    while (m_open.size() > 1)
        endTable();
    return {.sheets = m_tables};
}

Document DocumentBuilder::finishText()
{
    endParagraph();
    QList<Sheet> sheets;
    // One list is often cut into a table for each page or week.
    for (const Sheet& sheet : finishSheets().sheets) {
        const Table& table = sheet.table;
        Table* const last = sheets.isEmpty() ? nullptr : &sheets.last().table;
        if (!last || last->columnCount() != table.columnCount() || last->rowCount() < 2 ||
            table.rowCount() < 2) {
            sheets += sheet;
            sheets.last().name = Formats::tr("Table %1").arg(sheets.size());
            continue;
        }
        for (int row = 0; row < table.rowCount(); ++row)
            last->addRow(last->line(last->rowCount() - 1) + 1, table.cells(row), table.kind(row));
    }
    // A table of one row is more often a place for the name and date than the list.
    const auto small = std::stable_partition(sheets.begin(), sheets.end(), [](const Sheet& sheet) {
        return sheet.table.line(sheet.table.rowCount() - 1) > 1;
    });
    const QString title = sheets.isEmpty() ? QString() : m_title;
    if (m_items > 1)
        sheets.insert(small,
                      {.name = Formats::tr("Lists"), .table = m_paragraphs, .holdsLists = true});
    if (m_paragraphs.rowCount() > 0)
        sheets.append({.name = Formats::tr("All text"), .table = m_paragraphs});
    return {title, {}, sheets};
}

} // namespace wordhall
