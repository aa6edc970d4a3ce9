#pragma once

#include "formats/word_list.h"

#include <QAbstractTableModel>

namespace wordhall {

/// A file's rows as they stand there, with whatever is left out in grey. Each can be put right.
class CellTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// The file's columns follow the two ticks, and the reasons come last.
    enum Section { InUse, IsHeading, FirstCell };

    using QAbstractTableModel::QAbstractTableModel;

    void setReading(const ListReading& reading, const ReadChoices& choices);
    /// The file's columns that are shown: empty ones are not.
    const QList<int>& shownColumns() const { return m_columns; }
    const QList<ColumnRole>& roles() const { return m_reading.roles; }
    /// False where a line is just a list of entries.
    bool hasRoles() const { return !m_reading.holdsItems && m_columns.size() > 1; }
    /// Between 0 and 3, by the length of the section's texts.
    int widthShare(int section) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void mended(const QString& row, const wordhall::RowMend& mend);

private:
    /// -1 for a section that shows no cells.
    int columnAt(int section) const { return m_columns.value(section - FirstCell, -1); }
    QString reasonFor(const ReadRow& row) const;

    ListReading m_reading;
    ReadChoices m_choices;
    QList<int> m_columns;
};

} // namespace wordhall
