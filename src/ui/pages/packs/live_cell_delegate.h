#pragma once

#include <QStyledItemDelegate>

namespace wordhall {

/// Hands every keystroke to the model, so that no edit waits in a cell to be lost.
class LiveCellDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;

signals:
    /// Enter or Tab has closed an editor. The view decides where typing goes on.
    void movedOn(int key);

protected:
    bool eventFilter(QObject* editor, QEvent* event) override;
    /// An empty cell shows its accessible text, which invites a new word.
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;
};

} // namespace wordhall
