#pragma once

#include "formats/word_list.h"

#include <QAbstractTableModel>

namespace wordhall {

/// The top of a file's table as it stands there, with whatever is left out in grey.
class CellTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setReading(const ListReading& reading);
    /// The table's columns that are shown: empty ones are not.
    const QList<int>& shownColumns() const { return m_columns; }
    const QList<ColumnRole>& roles() const { return m_reading.roles; }
    /// Between 1 and 3, by the length of the column's texts.
    int widthShare(int section) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    ListReading m_reading;
    QList<int> m_columns;
};

} // namespace wordhall
