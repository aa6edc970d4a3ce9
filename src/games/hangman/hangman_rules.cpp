#include "games/hangman/hangman_rules.h"

#include "games/hangman/hangman_model.h"

namespace wordhall {

HangmanRules HangmanRules::of(HangmanMode mode)
{
    switch (mode) {
    case HangmanMode::Classic:
        break;
    case HangmanMode::Practice:
        return {.mode = mode,
                .suddenDeath = false,
                .wordLimit = HangmanModel::practiceWords,
                .wholeListUpTo = HangmanModel::longestPracticeList,
                .hints = true,
                .wholeWordTries = true};
    case HangmanMode::Daily:
        return {.mode = mode, .wordLimit = 1, .wholeWordTries = true};
    case HangmanMode::TwoPlayers:
    case HangmanMode::Computer:
        return {.mode = mode,
                .suddenDeath = false,
                .wordLimit = HangmanModel::duelWords,
                .wholeWordTries = true,
                .opponent = mode == HangmanMode::Computer ? Opponent::Computer : Opponent::Person};
    }
    return {};
}

} // namespace wordhall
