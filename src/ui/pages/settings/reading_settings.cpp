#include "ui/pages/settings/reading_settings.h"

#include "ui/sound/sounds.h"
#include "ui/sound/speaker.h"
#include "ui/theme/theme_controller.h"

namespace wordhall {

void followReadingSettings(Storage& storage, ThemeController& themeController)
{
    const auto apply = [&storage, &themeController] {
        const Preferences& preferences = storage.preferences();
        speaker().setChoices(
            {preferences.get(preference::voices), preferences.get(preference::voiceSpeed)});
        setSoundsMuted(!preferences.get(preference::sounds));
        const Profile player = storage.players().current();
        themeController.setReadingAids({player.get(player_setting::lowerCase),
                                        player.get(player_setting::beginnersTypeface),
                                        player.get(player_setting::wideSpacing)});
    };
    QObject::connect(&storage.preferences(), &Preferences::changed, &themeController, apply);
    QObject::connect(&storage, &Storage::playersChanged, &themeController, apply);
    apply();
}

} // namespace wordhall
