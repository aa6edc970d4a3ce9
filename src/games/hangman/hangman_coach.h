#pragma once

#include "games/hangman/hangman_round.h"
#include "words/word_repository.h"

namespace wordhall {

struct Advice {
    int fittingWords = 0;
    /// The untried key that the most fitting words contain.
    QChar bestKey;
    /// The share of the fitting words that contain it, from 0 to 1.
    double bestChance = 0;
};

struct ReviewedGuess {
    HangmanView before;
    QChar key;
    bool wasHit = false;
    double chance = 0;
    Advice advice;
};

/// Judges positions from a HangmanView and a word list, so it never knows the secret.
class HangmanCoach {
public:
    /// Against a person, who will have chosen a word that people know, weigh by familiarity.
    enum class Weighting { Equal, ByFamiliarity };

    HangmanCoach(WordRepository words, QList<WordId> candidates, QString keyboard,
                 Weighting weighting = Weighting::Equal);

    /// If no word fits, the best key is the commonest untried one in words of any length.
    Advice advise(const HangmanView& view) const;
    /// One step for each guess that the player made.
    QList<ReviewedGuess> review(const HangmanRound& round) const;

private:
    struct Candidate {
        QString shape;
        int weight;
    };
    using Candidates = QList<Candidate>;

    struct Prepared;

    /// Worked out on first use, and shared between copies.
    const Candidates& allCandidates() const;
    static Candidates fittingAmong(const Candidates& candidates, const HangmanView& view);
    static double chanceOf(QChar key, const Candidates& candidates);
    Advice adviseAmong(const Candidates& fitting, const HangmanView& view) const;

    WordRepository m_words;
    QList<WordId> m_candidates;
    QString m_keyboard;
    Weighting m_weighting;
    std::shared_ptr<Prepared> m_prepared;
};

} // namespace wordhall
