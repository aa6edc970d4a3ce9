#pragma once

namespace wordhall {

/// A mode of Guess the Word. The defaults are the classic game.
struct LevelRules {
    /// Missed or skipped words that end the game; 0 if none do.
    int lives = 0;
    /// Whether a try must be a word of the dictionary or the list.
    bool wordsOnly = false;
    /// Whether a try must respect the marks of the earlier ones.
    bool hard = false;
    /// The game is a single word, which opens as those of level 4 do.
    bool oneWord = false;

    static constexpr LevelRules survival() { return {.lives = 3, .wordsOnly = true}; }
    static constexpr LevelRules daily() { return {.wordsOnly = true, .oneWord = true}; }
};

} // namespace wordhall
