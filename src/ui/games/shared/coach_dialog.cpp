#include "ui/games/shared/coach_dialog.h"

#include "ui/theme/theme.h"
#include "ui/widgets/accessibility.h"
#include "ui_coach_dialog.h"

#include <QHeaderView>
#include <QTableWidget>

namespace wordhall {

CoachDialog::CoachDialog(const Coaching& coaching, QWidget* parent) : QDialog(parent)
{
    Ui::CoachDialog form;
    form.setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    connect(form.closeButton, &QPushButton::clicked, this, &QDialog::reject);
    form.lesson->setText(coaching.lesson);
    form.candidates->setText(coaching.candidates);
    form.candidates->setVisible(!coaching.candidates.isEmpty());
    form.counted->setText(coaching.counted);

    QTableWidget* table = form.table;
    table->setColumnCount(int(coaching.columns.size()));
    table->setHorizontalHeaderLabels(coaching.columns);
    table->setRowCount(int(coaching.rows.size()));
    for (int row = 0; row < table->rowCount(); ++row) {
        for (int column = 0; column < table->columnCount(); ++column)
            table->setItem(row, column, new QTableWidgetItem(coaching.rows.at(row).at(column)));
    }
    table->verticalHeader()->hide();
    table->verticalHeader()->setMinimumSectionSize(theme().px(32));
    table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    QHeaderView* header = table->horizontalHeader();
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(table->columnCount() - 1, QHeaderView::Stretch);
    table->selectRow(int(coaching.keyRow));
    form.closeButton->setFocus();
    const QSize room = parent->window()->size() * 0.95;
    resize(room.boundedTo(QSize(860, 300 + 44 * table->rowCount()) * theme().scale));
}

void CoachDialog::present(const Coaching& coaching, QWidget* parent)
{
    auto* dialog = new CoachDialog(coaching, parent);
    dialog->open();
    announce(dialog, coaching.lesson + u' ' + coaching.candidates);
}

} // namespace wordhall
