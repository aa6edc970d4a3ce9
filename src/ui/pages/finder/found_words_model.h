#pragma once

#include "words/hooks.h"

#include <QAbstractTableModel>

namespace wordhall {

/// What a search found, in the order that it is shown.
struct FoundWords {
    QList<ScoredWord> words;
    /// One for each word. They take longer, so they are empty at first.
    QList<Hooks> hooks;
    /// How many more the family filter withheld.
    int hidden = 0;
};

/// The Word Finder's results.
class FoundWordsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// The columns before Front can be sorted by.
    enum Column { Word, Score, Length, Commonness, Front, Back, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// Safe on any thread. Equal rows read from A to Z.
    static QList<ScoredWord> sorted(QList<ScoredWord> words, int column, Qt::SortOrder order,
                                    const Alphabet& alphabet);

    const QList<ScoredWord>& words() const { return m_words; }
    void setWords(const QList<ScoredWord>& words, const Alphabet& alphabet);
    void setHooks(const QList<Hooks>& hooks);
    Hooks hooks(int row) const { return m_hooks.value(row); }
    QByteArray toCsv() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QVariant text(int row, int column) const;

    QList<ScoredWord> m_words;
    QList<Hooks> m_hooks;
    Alphabet m_alphabet;
};

} // namespace wordhall
