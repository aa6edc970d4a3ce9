#include "ui/pages/files/cell_table_model.h"

#include "core/limits.h"
#include "formats/messages.h"
#include "ui/theme/theme.h"

#include <QFont>

#include <algorithm>
#include <set>

namespace wordhall {

void CellTableModel::setReading(const ListReading& reading)
{
    constexpr qsizetype mostColumns = 40;
    std::set<int> filled;
    for (int row = 0; row < reading.table.rowCount(); ++row) {
        for (const Table::Cell& cell : reading.table.cells(row))
            filled.insert(cell.column);
    }
    beginResetModel();
    m_reading = reading;
    m_columns = QList<int>(filled.begin(), filled.end()).mid(0, mostColumns);
    endResetModel();
}

int CellTableModel::widthShare(int section) const
{
    constexpr qsizetype charactersPerShare = 12;
    qsizetype characters = 0;
    for (int row = m_reading.firstRow; row < rowCount(); ++row)
        characters += m_reading.table.cell(row, m_columns.at(section)).size();
    const qsizetype usual = characters / std::max(1, rowCount() - m_reading.firstRow);
    return int(std::min<qsizetype>(1 + usual / charactersPerShare, 3));
}

int CellTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_reading.table.rowCount();
}

int CellTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_columns.size());
}

QVariant CellTableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const int column = m_columns.at(index.column());
    const bool isHeading = index.row() < m_reading.firstRow;
    if (role == Qt::DisplayRole)
        return plainLine(m_reading.table.cell(index.row(), column).left(limits::clueLength));
    if (role == Qt::ForegroundRole && (isHeading || roles().value(column) == ColumnRole::None))
        return theme().mutedInk;
    if (role == Qt::FontRole && !isHeading && roles().value(column) == ColumnRole::Word) {
        QFont font;
        font.setBold(true);
        return font;
    }
    return {};
}

QVariant CellTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::AccessibleTextRole)
        return {};
    return columnRoleTitle(roles().value(m_columns.value(section)));
}

} // namespace wordhall
