#pragma once

#include "games/hangman/hangman_round.h"
#include "games/shared/vocabulary.h"

namespace wordhall {

struct LetterChance {
    QChar key;
    /// The share of the words that contain it, from 0 to 1.
    double chance = 0;
};

struct Advice {
    int fittingWords = 0;
    Shortlist shortlist;
    /// Every untried key, the likeliest first.
    QList<LetterChance> letters;

    LetterChance best() const { return letters.value(0); }
    double chanceOf(QChar key) const;
};

struct ReviewedGuess {
    HangmanView before;
    HangmanMove move;
    double chance = 0;
    Advice advice;
    int fittingAfter = 0;
    qsizetype movesBefore = 0;

    /// How much likelier the best letter was.
    double regret() const { return advice.best().chance - chance; }
};

/// Judges positions from a HangmanView and a vocabulary, so it never knows the secret.
class HangmanCoach {
public:
    /// Against a person, who will have chosen a word that people know, weigh by familiarity.
    enum class Weighting { Equal, ByFamiliarity };

    HangmanCoach(Vocabulary vocabulary, QString keyboard, Familiarity rarest = Vocabulary::familiar,
                 Weighting weighting = Weighting::Equal);

    /// If no word fits, the letters are those of guessBlindly().
    Advice advise(const HangmanView& view) const;
    /// The untried letters by how common they are, whatever the pattern.
    QList<LetterChance> guessBlindly(const HangmanView& view) const;
    /// One step for each move that was not a hint.
    QList<ReviewedGuess> review(const HangmanRound& round) const;

private:
    KnownWords fitting(const HangmanView& view) const;
    Advice adviseAmong(const KnownWords& words, const HangmanView& view) const;
    QList<LetterChance> rankLetters(const KnownWords& words, const HangmanView& view) const;

    Vocabulary m_vocabulary;
    QString m_keyboard;
    Familiarity m_rarest;
    Weighting m_weighting;
};

} // namespace wordhall
