#pragma once

#include "storage/storage.h"

namespace wordhall {

class ThemeController;

namespace preference {
/// At most one for each language.
inline const Preference<QStringList> voices{"local/voices", {}};
inline const Preference<int> voiceSpeed{"sound/voiceSpeed", 0};
inline const Preference<bool> sounds{"sound/sounds", true};
} // namespace preference

namespace player_setting {
inline const PlayerSetting<bool> lowerCase{"lowerCase", false};
inline const PlayerSetting<bool> beginnersTypeface{"beginnersTypeface", false};
inline const PlayerSetting<bool> wideSpacing{"wideSpacing", false};
} // namespace player_setting

/// Keeps the voice, the sounds and the theme in step with these, for whoever is playing.
void followReadingSettings(Storage& storage, ThemeController& themeController);

} // namespace wordhall
