#include "formats/table.h"

namespace wordhall {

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

void Table::startRow(int line, BlockKind kind)
{
    m_started = {line, kind, m_cells.size()};
}

void Table::addCell(int column, QStringView text)
{
    text = text.trimmed();
    if (text.isEmpty())
        return;
    if (m_started)
        m_rows.append(*m_started);
    m_started.reset();
    column = std::clamp(column, 0, mostColumns - 1);
    m_text.append(text);
    m_cells.append({column, quint32(m_text.size())});
    m_columnCount = std::max(m_columnCount, column + 1);
    m_widestRow = std::max(m_widestRow, int(m_cells.size() - m_rows.last().firstCell));
}

void Table::addRow(int line, const Cells& cells, BlockKind kind)
{
    startRow(line, kind);
    for (const Cell& each : cells)
        addCell(each.column, each.text);
}

} // namespace wordhall
