#pragma once

#include "games/guess/openings.h"

#include <array>

namespace wordhall {

struct Level {
    Difficulty difficulty = Difficulty::Easy;
    OpeningRule opening;
};

inline constexpr std::array<Level, 5> levelTable{{
    {Difficulty::Easy, {3, true, 2}},
    {Difficulty::Easy, {2, false, 5}},
    {Difficulty::Medium, {3, true, 18}},
    {Difficulty::Medium, {2, false, 28}},
    {Difficulty::Hard, {2, false, 48}},
}};

/// A mode of Guess the Word. The defaults are the classic game.
struct GuessRules {
    /// Missed or skipped words that end the game; 0 if none do.
    int lives = 0;
    /// Whether a try must be a word of the dictionary or the list.
    bool wordsOnly = false;
    /// Whether a try must respect the marks of the earlier ones.
    bool hard = false;
    /// The game is a single word, which opens as those of level 4 do.
    bool oneWord = false;
    /// Whether each word comes with its clue or meaning.
    bool freeClues = false;
    /// No letter is shown, and there is a sixth try.
    bool isBlind = false;

    static constexpr GuessRules survival() { return {.lives = 3, .wordsOnly = true}; }
    static constexpr GuessRules daily() { return {.wordsOnly = true, .oneWord = true}; }
};

} // namespace wordhall
