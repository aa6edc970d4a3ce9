#pragma once

#include "words/spelling/spelling_difference.h"

#include <optional>

namespace wordhall {

/// The kinds of spelling mistake, from the most particular to the most general.
enum class Slip {
    DoubleLetter,
    IeAndEi,
    Accent,
    Capital,
    /// An apostrophe, a hyphen or a space.
    Joining,
    SoundAlike,
    Vowel,
    Swapped,
    Missing,
    Extra,
    Wrong,
};

/// Each kind once, the most particular first. None if the attempt is another word altogether.
QList<Slip> slipsIn(const SpellingDifference& difference);

/// The kind that is there most often, and of several the most particular.
std::optional<Slip> commonestOf(QList<Slip> slips);
/// "Double letters".
QString slipName(Slip slip);

} // namespace wordhall
