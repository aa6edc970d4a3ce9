#pragma once

#include "words/rack_solver.h"

#include <QAbstractTableModel>

namespace wordhall {

/// The Word Finder's results.
class FoundWordsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Word, Score, Length, Commonness, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// Safe on any thread. Equal rows keep the solver's order.
    static QList<ScoredWord> sorted(QList<ScoredWord> words, int column, Qt::SortOrder order,
                                    const Alphabet& alphabet);

    const QList<ScoredWord>& words() const { return m_words; }
    void setWords(const QList<ScoredWord>& words, const Alphabet& alphabet);
    QByteArray toCsv() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QList<ScoredWord> m_words;
    Alphabet m_alphabet;
};

} // namespace wordhall
