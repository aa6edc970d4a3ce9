#pragma once

#include "ui/pages/files/cell_table_model.h"

#include <QHeaderView>

class QComboBox;
class QTableView;

namespace wordhall {

/// A table's header with a box above each column, in which to choose its role.
class ColumnRoleHeader : public QHeaderView {
    Q_OBJECT

public:
    /// Makes `view` show the cells below this header.
    ColumnRoleHeader(CellTableModel& cells, QTableView* view);

    QSize sizeHint() const override;
    /// Call it after the model has changed.
    void showRoles();
    QWidget* firstBox() const;

signals:
    void rolesChosen(const QList<wordhall::ColumnRole>& roles);

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addBox();
    void choose(int section, ColumnRole role);
    void shareWidth();
    void placeBoxes();

    CellTableModel& m_cells;
    QTableView* m_view;
    QList<QComboBox*> m_boxes;
};

} // namespace wordhall
