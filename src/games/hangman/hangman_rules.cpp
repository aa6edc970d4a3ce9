#include "games/hangman/hangman_rules.h"

#include "games/hangman/hangman_model.h"

namespace wordhall {

QString strengthName(ComputerStrength strength)
{
    switch (strength) {
    case ComputerStrength::Gentle:
        return QStringLiteral("gentle");
    case ComputerStrength::Clever:
        return QStringLiteral("clever");
    case ComputerStrength::Expert:
        break;
    }
    return QStringLiteral("expert");
}

std::optional<ComputerStrength> strengthFromName(QStringView name)
{
    using enum ComputerStrength;
    for (const ComputerStrength strength : {Gentle, Clever, Expert}) {
        if (name.compare(strengthName(strength), Qt::CaseInsensitive) == 0)
            return strength;
    }
    return std::nullopt;
}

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
