#pragma once

#include "storage/stores/profile.h"

/// How each player likes Hangman and Guess the Word in the window.
namespace wordhall::player_setting {

inline const PlayerSetting<bool> freeClues{"freeClues", false};
inline const PlayerSetting<bool> pictureClues{"pictureClues", false};
inline const PlayerSetting<bool> hardGuess{"hardGuess", false};
inline const PlayerSetting<QString> computerStrength{"computerStrength", QStringLiteral("clever")};

} // namespace wordhall::player_setting
