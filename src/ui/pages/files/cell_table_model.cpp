#include "ui/pages/files/cell_table_model.h"

#include "formats/messages.h"
#include "formats/text/text_normalizer.h"
#include "ui/theme/theme.h"

#include <QFont>

#include <set>

namespace wordhall {

void CellTableModel::setReading(const ListReading& reading, const ReadChoices& choices)
{
    std::set<int> filled;
    for (const ReadRow& row : reading.rows) {
        for (int column = 0; column < row.cells.size(); ++column) {
            if (!row.cells.at(column).isEmpty())
                filled.insert(column);
        }
    }
    beginResetModel();
    m_reading = reading;
    m_choices = choices;
    m_columns = QList<int>(filled.begin(), filled.end());
    endResetModel();
}

int CellTableModel::widthShare(int section) const
{
    constexpr qsizetype charactersPerShare = 12;
    const int rows = std::min(rowCount(), 200);
    qsizetype characters = 0;
    for (int row = 0; row < rows; ++row)
        characters += index(row, section).data().toString().size();
    if (columnAt(section) < 0)
        return characters > 0 ? 2 : 0;
    return int(std::min<qsizetype>(1 + characters / std::max(1, rows) / charactersPerShare, 3));
}

int CellTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_reading.rows.size());
}

int CellTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : FirstCell + int(m_columns.size()) + 1;
}

QString CellTableModel::reasonFor(const ReadRow& row) const
{
    return row.reason.isEmpty() ? QStringList{{},
                                              tr("A heading."),
                                              tr("It names the columns."),
                                              tr("You left it out.")}
                                      .at(int(row.use))
                                : row.reason;
}

QVariant CellTableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const ReadRow& row = m_reading.rows.at(index.row());
    const int column = columnAt(index.column());
    const bool isUsed = row.use == RowUse::Entry;
    if (index.column() < FirstCell) {
        const bool isTicked = index.column() == InUse
                                  ? isUsed
                                  : row.use == RowUse::Heading || row.use == RowUse::Header;
        if (role == Qt::AccessibleTextRole)
            return headerData(index.column(), Qt::Horizontal, Qt::DisplayRole);
        return role == Qt::CheckStateRole ? QVariant(isTicked ? Qt::Checked : Qt::Unchecked)
                                          : QVariant();
    }
    const ColumnRole columnRole = m_reading.holdsItems ? ColumnRole::Word : roles().value(column);
    if (role == Qt::DisplayRole || role == Qt::EditRole)
        return column < 0 ? reasonFor(row) : plainLine(row.cells.value(column));
    if (role == Qt::ForegroundRole && column < 0 && isUsed)
        return theme().danger;
    if (role == Qt::ForegroundRole &&
        (!isUsed || column < 0 || columnRole == ColumnRole::None || !row.reason.isEmpty()))
        return theme().mutedInk;
    if (role == Qt::FontRole && isUsed && column >= 0 && columnRole == ColumnRole::Word) {
        QFont font;
        font.setBold(true);
        return font;
    }
    return {};
}

bool CellTableModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const ReadRow row = m_reading.rows.value(index.row());
    if (const int column = columnAt(index.column()); role == Qt::EditRole && column >= 0) {
        if (value == data(index, role))
            return true;
        QStringList cells = row.cells;
        cells.resize(std::max<qsizetype>(cells.size(), column + 1));
        cells[column] = normalizedText(value.toString()).trimmed();
        emit mended(row.written, {row.use == RowUse::LeftOut ? RowUse::Entry : row.use, cells});
        return true;
    }
    if (role != Qt::CheckStateRole || index.column() >= FirstCell)
        return false;
    // Several cells above the first entry can only be the names of the columns.
    const bool isHeader =
        hasRoles() && row.cells.size() > 1 &&
        std::ranges::count(m_reading.rows.first(index.row()), RowUse::Entry, &ReadRow::use) == 0;
    const RowUse ticked = index.column() == InUse ? RowUse::Entry
                          : isHeader              ? RowUse::Header
                                                  : RowUse::Heading;
    const RowUse unticked = index.column() == InUse ? RowUse::LeftOut : RowUse::Entry;
    emit mended(row.written, {value.toInt() == Qt::Checked ? ticked : unticked,
                              m_choices.mendOf(row.written).cells});
    return true;
}

Qt::ItemFlags CellTableModel::flags(const QModelIndex& index) const
{
    Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    flags.setFlag(Qt::ItemIsUserCheckable, index.isValid() && index.column() < FirstCell);
    return flags.setFlag(Qt::ItemIsEditable, columnAt(index.column()) >= 0);
}

QVariant CellTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal ||
        (role != Qt::DisplayRole && role != Qt::AccessibleTextRole))
        return {};
    if (columnAt(section) < 0)
        return QStringList{tr("Use"), tr("Heading")}.value(section);
    if (!hasRoles())
        return section == FirstCell ? tr("Words") : QString();
    return role == Qt::DisplayRole ? QString() : columnRoleTitle(roles().value(columnAt(section)));
}

} // namespace wordhall
