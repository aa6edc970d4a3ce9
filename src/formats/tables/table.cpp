#include "formats/tables/table.h"

#include <algorithm>
#include <utility>

namespace wordhall {

QStringView Table::cell(int row, int column) const
{
    for (const Cell& each : cells(row)) {
        if (each.column == column)
            return each.text;
    }
    return {};
}

Table::Cells Table::cells(int row) const
{
    const qsizetype end = row + 1 < rowCount() ? m_rows.at(row + 1).firstCell : m_cells.size();
    Cells found;
    for (qsizetype at = m_rows.at(row).firstCell; at < end; ++at) {
        const quint32 start = at == 0 ? 0 : m_cells.at(at - 1).end;
        const StoredCell& stored = m_cells.at(at);
        found.append({stored.column, QStringView(m_text).sliced(start, stored.end - start)});
    }
    return found;
}

void Table::startRow(int line)
{
    m_startedLine = line;
    m_isRowStored = false;
}

void Table::addCell(int column, QStringView text)
{
    text = text.trimmed();
    if (text.isEmpty())
        return;
    if (!std::exchange(m_isRowStored, true))
        m_rows.append({m_startedLine, m_cells.size()});
    column = std::clamp(column, 0, mostColumns - 1);
    m_text.append(text);
    m_cells.append({column, quint32(m_text.size())});
    m_columnCount = std::max(m_columnCount, column + 1);
}

void Table::extendLastCell(QStringView text)
{
    m_text.append(u' ').append(text.trimmed());
    m_cells.last().end = quint32(m_text.size());
}

void Table::addRow(int line, const Cells& cells)
{
    startRow(line);
    for (const Cell& each : cells)
        addCell(each.column, each.text);
}

Table Table::firstRows(int count) const
{
    Table first;
    for (int row = 0; row < std::min(count, rowCount()); ++row)
        first.addRow(line(row), cells(row));
    return first;
}

} // namespace wordhall
