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

    /// A sentence or two on each move.
    struct Step {
        /// How many moves the board shows with it.
        qsizetype moves = 0;
        QString text;
    };
    QList<Step> steps;

    /// All but the steps.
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
/// "3 words fitted: FLIGHT, PLIGHT, SLIGHT.", without the words if they are too many to name.
QString fittingText(int count, const Shortlist& list);

/// "Words that fitted _ L I G H T: FLIGHT, PLIGHT, SLIGHT."
QString candidatesText(const QString& pattern, const Shortlist& list);
/// Says which words Vocabulary::ofLength() gives.
QString countedText(const Vocabulary& vocabulary, Familiarity rarest);

} // namespace wordhall
