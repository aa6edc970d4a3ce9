#pragma once

#include "games/catalogue.h"
#include "session/game_launcher.h"

namespace wordhall {

/// A review of those of a player's words in one language that are due.
inline GameRequest reviewRequest(const Profile& player, const QString& language)
{
    WordSource due{WordSource::Kind::Missed, player.id, language};
    due.isDue = true;
    return {.mode = modeFor(ModeInfo::Use::SpellingReview), .source = due, .player = player};
}

} // namespace wordhall
