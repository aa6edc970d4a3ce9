#pragma once

#include "formats/word_list.h"

#include <QAbstractTableModel>

class QComboBox;
class QTableView;

namespace wordhall {

/// Entries, to look at.
class EntryTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Word, Clue, Sentence, Category, Level, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    const QList<WordEntry>& entries() const { return m_entries; }
    void setEntries(const QList<WordEntry>& entries);
    /// Shows this model in a view, with the clue and sentence taking the spare width.
    void showIn(QTableView* view);
    /// Whether any entry has something in the column.
    bool isFilled(int column) const;
    /// Hides the columns that no entry fills, or shows them all.
    void hideEmptyColumns(QTableView* view, bool hides = true) const;
    static QString difficultyTitle(Difficulty difficulty);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

protected:
    /// The text that a column other than Level shows.
    static QString WordEntry::*fieldOf(int column);
    /// For a subclass that announces the change itself.
    void replaceEntries(const QList<WordEntry>& entries) { m_entries = entries; }

private:
    QList<WordEntry> m_entries;
};

/// Offers the languages whose letters Wordhall knows, and `current` if it is another.
void fillLanguageBox(QComboBox* box, const QString& current);

} // namespace wordhall
