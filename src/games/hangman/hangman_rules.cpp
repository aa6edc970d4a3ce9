#include "games/hangman/hangman_rules.h"

#include "formats/enum_names.h"
#include "games/hangman/hangman_model.h"

namespace wordhall {

namespace {

constexpr std::array<QStringView, 3> strengthNames{u"gentle", u"clever", u"expert"};

} // namespace

QString strengthName(ComputerStrength strength)
{
    return strengthNames.at(size_t(strength)).toString();
}

std::optional<ComputerStrength> computerStrengthFromName(QStringView name)
{
    return enumFromName<ComputerStrength>(strengthNames, name);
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
