#pragma once

#include "formats/word_list_reader.h"
#include "games/guess/openings.h"
#include "games/shared/vocabulary.h"
#include "words/deck.h"

#include <array>

namespace wordhall {

inline constexpr std::array<Difficulty, 3> levelDifficulties{Difficulty::Easy, Difficulty::Medium,
                                                             Difficulty::Hard};

/// Gives each entry that has no difficulty one: the shortest third are easy, the longest hard.
QList<WordEntry> splitByDifficulty(QList<WordEntry> entries);

/// The easy, medium and hardest words of Guess the Word, a deck of each.
class GuessWords {
public:
    GuessWords() = default;
    /// Built-in words are divided by tier and by how many rivals they have. A user's words keep the
    /// difficulty they have, and the rest are split by splitByDifficulty(). An empty part borrows
    /// all the words.
    explicit GuessWords(const WordRepository& words);
    /// One word for every difficulty.
    GuessWords(const WordRepository& words, WordId only);

    bool isEmpty() const { return m_decks[0].isEmpty(); }
    const WordRepository& words() const { return m_decks[0].words(); }
    Deck& deck(Difficulty difficulty) { return m_decks.at(size_t(difficulty) - 1); }
    const Deck& deck(Difficulty difficulty) const { return m_decks.at(size_t(difficulty) - 1); }
    QString keyboard() const { return m_keyboard; }
    const Vocabulary& vocabulary() const { return m_vocabulary; }
    /// The letters that a word begins with on show: by measure if it is built in.
    QList<int> openingOf(const QString& word, const OpeningRule& rule, Random& random) const;

private:
    std::array<Deck, 3> m_decks;
    QString m_keyboard;
    Vocabulary m_vocabulary;
};

} // namespace wordhall
