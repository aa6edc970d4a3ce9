#include "ui/games/tiles/roster_model.h"

namespace wordhall {

RosterModel::RosterModel(TilesTable& table)
    : QAbstractTableModel(&table), m_table(table), m_seats(table.roster())
{
    connect(&table, &TilesTable::rosterChanged, this, &RosterModel::follow);
}

void RosterModel::follow()
{
    // A reset would drop the selection, so it is kept for when players come or go.
    const bool resized = m_seats.size() != m_table.roster().size();
    if (resized)
        beginResetModel();
    m_seats = m_table.roster();
    if (resized)
        endResetModel();
    else if (!m_seats.isEmpty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

int RosterModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_seats.size());
}

int RosterModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant RosterModel::data(const QModelIndex& index, int role) const
{
    const RosterRow row = m_seats.value(index.row());
    if (role == Qt::CheckStateRole && index.column() == Name)
        return row.active ? Qt::Checked : Qt::Unchecked;
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    return QVariantList{row.seat.name, row.wins, row.ties}.value(index.column());
}

QVariant RosterModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    //: Keep "Won" and "Tied" to about five letters: they head narrow columns.
    return QStringList{tr("Players"), tr("Won"), tr("Tied")}.value(section);
}

Qt::ItemFlags RosterModel::flags(const QModelIndex& index) const
{
    const Qt::ItemFlags usual = QAbstractTableModel::flags(index);
    return index.column() == Name ? usual | Qt::ItemIsEditable | Qt::ItemIsUserCheckable : usual;
}

bool RosterModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (index.column() != Name)
        return false;
    if (role == Qt::CheckStateRole) {
        m_table.setActive(index.row(), value.toInt() == Qt::Checked);
        return true;
    }
    const std::optional<Problem> problem = m_table.renamePlayer(index.row(), value.toString());
    if (problem)
        emit refused(problem->message());
    return !problem;
}

} // namespace wordhall
