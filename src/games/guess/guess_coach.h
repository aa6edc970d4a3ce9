#pragma once

#include "games/guess/guess_round.h"
#include "games/shared/coaching.h"

namespace wordhall {

/// What was known before a try, or at the end of a word that was not found.
struct ReviewedTry {
    QString pattern;
    int fittingWords = 0;
    Shortlist shortlist;
    /// Empty for the last step of a skipped word.
    QString keys;
    /// Whether the try agreed with all that was known.
    bool couldBeRight = false;
    int fittingAfter = 0;
    /// The fitting word that would have left the fewest on average.
    QString bestTry;
};

QList<ReviewedTry> reviewTries(const GuessRound& round, const Vocabulary& vocabulary);
/// The coach's view of a word that has ended.
Coaching coachingFor(const GuessRound& round, const Vocabulary& vocabulary);

/// One try more than the coach would have needed on this word.
int parOf(const GuessRound& round, const Vocabulary& vocabulary);

} // namespace wordhall
