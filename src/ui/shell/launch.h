#pragma once

#include "session/game_launcher.h"

namespace wordhall {

/// The screens that others link to. A game's screen has its game's id.
namespace screen {
inline const QString home = QStringLiteral("home");
inline const QString today = QStringLiteral("today");
inline const QString modes = QStringLiteral("modes");
inline const QString finder = QStringLiteral("finder");
inline const QString packs = QStringLiteral("packs");
inline const QString myWords = QStringLiteral("myWords");
inline const QString players = QStringLiteral("players");
inline const QString progress = QStringLiteral("progress");
inline const QString reading = QStringLiteral("reading");
inline const QString settings = QStringLiteral("settings");
} // namespace screen

/// Where to go, and with what.
struct Launch {
    QString screen = screen::home;
    /// A game's screen plays its classic mode if none is named. Other screens use what they need.
    GameRequest request;

    /// Goes to the screen of the request's game.
    static Launch play(const GameRequest& request)
    {
        return {gameOfMode(request.mode).value_or(GameInfo{screen::home}).id, request};
    }
};

} // namespace wordhall
