#pragma once

#include "games/hangman/hangman_model.h"

namespace wordhall {

/// The names under which games keep their scores, progress and saves. They never change.
namespace game {

inline const QString hangman = QStringLiteral("hangman");
inline const QString practice = QStringLiteral("hangman-practice");
inline const QString daily = QStringLiteral("hangman-daily");
inline const QString twoPlayers = QStringLiteral("hangman-two-players");
inline const QString computer = QStringLiteral("hangman-computer");
inline const QString guess = QStringLiteral("guess");
inline const QString tiles = QStringLiteral("tiles");
inline const QString challenge = QStringLiteral("tiles-challenge");

} // namespace game

QStringList allGames();
QString gameOf(HangmanMode mode);
QString gameTitle(const QString& name);

} // namespace wordhall
