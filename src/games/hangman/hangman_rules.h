#pragma once

#include <QString>

#include <optional>

#include "core/enum_names.h"

namespace wordhall {

enum class HangmanMode {
    /// Words follow each other until one is lost.
    Classic,
    /// Ten words, or all of a short list, with hints. A lost word does not end the game.
    Practice,
    /// One word.
    Daily,
    /// Six words, which two people set for each other in turn.
    TwoPlayers,
    /// The same, with the computer in the second seat.
    Computer,
};

enum class Opponent { None, Person, Computer };
enum class ComputerStrength { Gentle, Clever, Expert };

/// "gentle", "clever" or "expert", as saves and --strength spell them.
constexpr QStringView namesOf(ComputerStrength)
{
    return u"gentle clever expert";
}

/// A mode of Hangman. The defaults are the classic game.
struct HangmanRules {
    /// Only names the row; the values below decide everything.
    HangmanMode mode = HangmanMode::Classic;
    /// Whether a lost word ends the game.
    bool suddenDeath = true;
    /// 0 for no limit.
    int wordLimit = 0;
    /// A list no longer than this, such as a week's spellings, is played whole.
    int wholeListUpTo = 0;
    bool hints = false;
    bool freeClues = false;
    bool wholeWordTries = false;
    /// With an opponent, the two seats set words for each other in turn.
    Opponent opponent = Opponent::None;
    ComputerStrength strength = ComputerStrength::Clever;

    static HangmanRules of(HangmanMode mode);
};

} // namespace wordhall
