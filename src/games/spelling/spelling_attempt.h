#pragma once

#include "formats/word_entry.h"

namespace wordhall {

struct SpellingAttempt {
    WordEntry entry;
    /// As typed. Empty if the player passed.
    QString typed;
    bool isRight = false;
    /// Only the first attempt at a word in a round is evidence.
    bool isFirst = true;
    bool wasShown = false;
};

/// One line of a marked sheet, for the terminal and screen readers.
QString describeAttempt(const SpellingAttempt& attempt, const QString& language);

} // namespace wordhall
