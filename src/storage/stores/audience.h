#pragma once

#include "storage/stores/preferences.h"
#include "storage/stores/profile.h"

namespace wordhall {

class PlayerStore;

/// The kind of player, which chooses their usual words, keys and rivals.
enum class Audience { Unasked, Child, Casual, Keen };

namespace player_setting {
inline const PlayerSetting<QString> dailyTier{"dailyTier", QStringLiteral("everyday")};
} // namespace player_setting

Audience audienceOf(const Profile& player);
QString audienceTitle(Audience audience);
QString audienceExplanation(Audience audience);
/// Also sets the tier and the computers' strength, which the player may then change.
void setAudience(PlayerStore& players, const Profile& player, Audience audience);

/// Whether a word that was lost in another game comes back to be spelt.
inline bool drillsMissedWords(const Profile& player)
{
    return audienceOf(player) <= Audience::Child;
}
/// The chosen layout, else a typewriter's for a grown-up.
QString keyboardOf(const Profile& player, const Preferences& preferences, const QString& language);

} // namespace wordhall
