#include "ui/pages/packs/live_cell_delegate.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace wordhall {

QWidget* LiveCellDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem&,
                                        const QModelIndex& index) const
{
    auto* editor = new QLineEdit(parent);
    editor->setAccessibleName(index.model()->headerData(index.column(), Qt::Horizontal).toString());
    auto* self = const_cast<LiveCellDelegate*>(this);
    connect(editor, &QLineEdit::textEdited, self,
            [self, editor] { emit self->commitData(editor); });
    return editor;
}

bool LiveCellDelegate::eventFilter(QObject* editor, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Tab)
        return QStyledItemDelegate::eventFilter(editor, event);
    emit closeEditor(static_cast<QWidget*>(editor));
    emit movedOn(key);
    return true;
}

void LiveCellDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    if (option->text.isEmpty())
        option->text = index.data(Qt::AccessibleTextRole).toString();
}

void LiveCellDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const
{
    // Setting the same text again would move the cursor.
    auto* line = static_cast<QLineEdit*>(editor);
    if (const QString text = index.data(Qt::EditRole).toString(); text != line->text())
        line->setText(text);
}

} // namespace wordhall
