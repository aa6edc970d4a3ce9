#include "ui/pages/packs/pack_rows_model.h"

#include "formats/word_list_reader.h"
#include "ui/theme/theme.h"

namespace wordhall {

class PackRowsModel::Step : public QUndoCommand {
public:
    /// Steps with the same `cell` merge, so that a typed word is undone whole. -1 never merges.
    Step(PackRowsModel& model, QList<WordEntry> after, int cell)
        : m_model(model), m_before(model.entries()), m_after(std::move(after)), m_cell(cell)
    {
    }

    void undo() override { m_model.apply(m_before); }
    void redo() override { m_model.apply(m_after); }
    int id() const override { return m_cell; }
    bool mergeWith(const QUndoCommand* later) override
    {
        m_after = static_cast<const Step*>(later)->m_after;
        return true;
    }

private:
    PackRowsModel& m_model;
    QList<WordEntry> m_before;
    QList<WordEntry> m_after;
    int m_cell;
};

PackRowsModel::PackRowsModel(QObject* parent) : EntryTableModel(parent)
{
    m_undoStack.setUndoLimit(200);
}

void PackRowsModel::load(const QList<WordEntry>& rows, bool editable)
{
    beginResetModel();
    m_undoStack.clear();
    m_editable = editable;
    replaceEntries(rows);
    endResetModel();
}

void PackRowsModel::change(const QList<WordEntry>& rows)
{
    if (m_editable && rows != entries())
        m_undoStack.push(new Step(*this, rows, -1));
}

void PackRowsModel::apply(const QList<WordEntry>& rows)
{
    // Rows come and go at the end, and the rest just change, so that an open editor stays open.
    const int growth = int(rows.size() - entries().size());
    const auto padded = [size = std::max(rows.size(), entries().size())](QList<WordEntry> some) {
        some.resize(size);
        return some;
    };
    if (growth > 0) {
        beginInsertRows({}, rowCount(), rowCount() + growth - 1);
        replaceEntries(padded(entries()));
        endInsertRows();
    }
    replaceEntries(padded(rows));
    emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    if (growth < 0) {
        beginRemoveRows({}, rowCount() + growth, rowCount() - 1);
        replaceEntries(rows);
        endRemoveRows();
    }
    emit edited();
}

int PackRowsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(entries().size()) + int(m_editable);
}

QVariant PackRowsModel::data(const QModelIndex& index, int role) const
{
    const bool isNewRow = index.row() == entries().size();
    if (isNewRow && role == Qt::AccessibleTextRole && index.column() == Word)
        return tr("Add a word…");
    if (role != Qt::ForegroundRole || !index.isValid())
        return EntryTableModel::data(index, role);
    if (isNewRow)
        return theme().mutedInk;
    return cleanEntries({entries().at(index.row())}, {}).skippedCount > 0 ? theme().danger
                                                                          : QVariant();
}

Qt::ItemFlags PackRowsModel::flags(const QModelIndex& index) const
{
    return EntryTableModel::flags(index).setFlag(
        Qt::ItemIsEditable, m_editable && index.isValid() && index.column() != Level);
}

bool PackRowsModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    if (value.toString() == data(index, role).toString())
        return true;
    QList<WordEntry> rows = entries();
    rows.resize(std::max<qsizetype>(rows.size(), index.row() + 1));
    WordEntry& row = rows[index.row()];
    row.*fieldOf(index.column()) = value.toString();
    if (index.column() == Word)
        row.written.clear();
    m_undoStack.push(new Step(*this, rows, index.row() * ColumnCount + index.column()));
    return true;
}

} // namespace wordhall
