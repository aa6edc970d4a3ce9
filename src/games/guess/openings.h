#pragma once

#include "games/shared/vocabulary.h"
#include "words/random.h"

namespace wordhall {

/// How the words of a level begin.
struct OpeningRule {
    int lettersShown = 0;
    bool firstShown = false;
    /// On built-in words, about this many familiar words should fit what is shown.
    int crowd = 1;
};

/// Letters to show, picked at random. A short word shows fewer, so that two stay hidden.
QList<int> randomOpening(int letters, const OpeningRule& rule, Random& random);

/// Letters to show, picked at random among the choices that leave about `rule.crowd` of the
/// `rivals` fitting. The rivals are as long as `keys`.
QList<int> measuredOpening(const QString& keys, const KnownWords& rivals, const OpeningRule& rule,
                           Random& random);

/// The most rivals that any opening under the rule leaves fitting.
int largestCrowd(const QString& keys, const KnownWords& rivals, const OpeningRule& rule);

} // namespace wordhall
