#pragma once

#include "words/rack_solver.h"

#include <QAbstractListModel>

class QListView;

namespace wordhall {

/// Numbered and scored words, in one or more titled sections.
class WordListModel : public QAbstractListModel {
    Q_OBJECT

public:
    struct Section {
        /// Empty for a list with no heading.
        QString title;
        QList<ScoredWord> words;
        /// Words that get a mark, for only this player found them.
        QStringList starred;
    };
    enum Role { NumberRole = Qt::UserRole + 10, ScoreRole, FamiliarRole };

    /// Shows itself in `view`, where a click on a word gives its meaning.
    explicit WordListModel(QListView* view);

    void setSections(const QList<Section>& sections, const Alphabet& alphabet);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Row {
        /// 0 for a heading, whose text is in `word`.
        int number;
        ScoredWord word;
        bool isStarred = false;
    };

    static QString spokenText(const Row& row);

    QList<Row> m_rows;
    Alphabet m_alphabet;
};

/// "12 words, 1 hidden": `count` and how many more the family filter withheld, if any.
QString withHiddenCount(const QString& count, int hidden);

/// "fe(z)": the word, with brackets round each letter that a blank stands for.
QString withBlanksMarked(const ScoredWord& word, const Alphabet& alphabet);

} // namespace wordhall
