#pragma once

#include <QList>
#include <QString>

namespace wordhall {

enum class SpellingMark { Same, Missing, Extra, Wrong, Swapped };

/// One column of an attempt that is set above the right word.
struct MarkedLetter {
    /// Empty where a letter is missing.
    QString typed;
    /// Empty where a letter is extra.
    QString wanted;
    /// Swapped letters always come in pairs.
    SpellingMark mark = SpellingMark::Same;

    bool operator==(const MarkedLetter&) const = default;
};

using SpellingDifference = QList<MarkedLetter>;

/// Lines an attempt up with a word by the fewest and likeliest changes. Accents always count. With
/// `capitalsCount` each capital of the word must be typed; a capital too many is never a fault.
SpellingDifference spellingDifference(const QString& attempt, const QString& word,
                                      const QString& language, bool capitalsCount = false);

bool isFaultless(const SpellingDifference& difference);

/// Each fault in words, for the terminal and screen readers: "s should be c; s is missing".
QString describeDifference(const SpellingDifference& difference);

/// "é" without its accent and "E" without its capital are both "e".
QString bareLetter(const QString& letter);

} // namespace wordhall
