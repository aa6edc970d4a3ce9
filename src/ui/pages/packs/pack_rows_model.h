#pragma once

#include "ui/pages/files/entry_table_model.h"

#include <QUndoStack>

namespace wordhall {

/// A pack's rows, to edit with undo. One more row at the end takes a new word.
class PackRowsModel : public EntryTableModel {
    Q_OBJECT

public:
    explicit PackRowsModel(QObject* parent = nullptr);

    void load(const QList<WordEntry>& rows, bool editable);
    QUndoStack& undoStack() { return m_undoStack; }
    /// Replaces all the rows, as one step to undo.
    void change(const QList<WordEntry>& rows);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void edited();

private:
    class Step;
    void apply(const QList<WordEntry>& rows);

    QUndoStack m_undoStack;
    bool m_editable = false;
};

} // namespace wordhall
