#pragma once

#include "games/hangman/hangman_coach.h"
#include "games/hangman/hangman_rules.h"
#include "words/random.h"

namespace wordhall {

/// What the computer makes of a position, and what it will do.
struct ComputerThought {
    /// False while it only tries common letters.
    bool recallsWords = false;
    /// The letters are the few that it chooses among or compares.
    Advice advice;
    /// A key, or the keys of a whole word.
    QString move;

    /// "It could be: FLIGHT, PLIGHT, SLIGHT."
    QString text() const;
    /// "E 62% · A 48% · R 41%"
    QString lettersText() const;
};

/// It sees only the view, never the secret.
ComputerThought thinkAbout(const HangmanView& view, const Vocabulary& vocabulary,
                           const QString& keyboard, ComputerStrength strength, Random random);

} // namespace wordhall
