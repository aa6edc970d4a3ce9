#pragma once

#include "games/tiles/tiles_table.h"

#include <QAbstractTableModel>

namespace wordhall {

/// A table's players: ticked if active, with their names to edit and their tally.
class RosterModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, Wins, Ties, ColumnCount };

    explicit RosterModel(TilesTable& table);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void refused(const QString& reason);

private:
    void follow();

    TilesTable& m_table;
    QList<RosterRow> m_seats;
};

} // namespace wordhall
