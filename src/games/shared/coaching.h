#pragma once

#include "games/shared/vocabulary.h"

#include <QStringList>

namespace wordhall {

/// What a coach says about a finished word, in the window and in the terminal.
struct Coaching {
    /// One plain sentence about the move that mattered most.
    QString lesson;
    /// The words that fitted once ten or fewer did; empty if more always did.
    QString candidates;
    /// Which words the numbers count.
    QString counted;

    QStringList columns;
    /// A row for each move.
    QList<QStringList> rows;
    /// The row that the lesson is about, or -1.
    qsizetype keyRow = -1;

    /// All but the table.
    QString text() const
    {
        return QStringList{lesson, candidates, counted}.join(u' ').simplified();
    }
};

/// "62%" for 0.62.
QString percentText(double chance);
/// "_ L I G H T"
QString spacedPattern(const QString& pattern);
/// "FLIGHT, PLIGHT, SLIGHT", with the number of hidden words if there are any.
QString shortlistText(const Shortlist& list);
/// "3: FLIGHT, PLIGHT, SLIGHT", or only the number if the words are too many to name.
QString fittingText(int count, const Shortlist& list);
/// "Words that fitted _ L I G H T: FLIGHT, PLIGHT, SLIGHT."
QString candidatesText(const QString& pattern, const Shortlist& list);
/// Says which words Vocabulary::ofLength() gives.
QString countedText(const Vocabulary& vocabulary, Familiarity rarest);

} // namespace wordhall
