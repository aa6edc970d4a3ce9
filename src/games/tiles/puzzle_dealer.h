#pragma once

#include "games/tiles/puzzle.h"
#include "words/deck.h"
#include "words/rack_solver.h"

#include <QDate>

namespace wordhall {

/// Deals the racks of Solo and Race: the letters of a familiar eight-letter word, if they make a
/// goal of the right size.
class PuzzleDealer {
    Q_DECLARE_TR_FUNCTIONS(PuzzleDealer)

public:
    /// On Everyday the goal is the commonest words; on any other tier, the uncommon ones too.
    PuzzleDealer(const WordRepository& words, Tier tier);

    const WordRepository& words() const { return m_solver.words(); }
    const Alphabet& alphabet() const { return m_solver.alphabet(); }
    /// The eight-letter words, which remember what was dealt.
    Deck& deck() { return m_deck; }

    /// Refused if the words are too few to make a rack.
    Result<Puzzle> deal(Random& random);
    /// Walks the language's list of good racks, which is longer than a year.
    Result<Puzzle> dealFor(QDate day) const;

private:
    QList<WordId> eightLetterWords() const;
    bool isGoal(const ScoredWord& word) const;
    std::optional<Puzzle> puzzleFrom(const QString& longWord, Random& random) const;
    bool spellsSomethingAsLaid(const Puzzle& puzzle) const;

    RackSolver m_solver;
    /// The least familiar that a goal word may be.
    Familiarity m_reach;
    Deck m_deck;
};

} // namespace wordhall
