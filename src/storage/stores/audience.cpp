#include "storage/stores/audience.h"

#include "storage/stores/game_settings.h"
#include "storage/stores/player_store.h"

namespace wordhall {
namespace {

const PlayerSetting<QString> audienceSetting{"audience", {}};
const QStringList audienceNames{{}, "child", "casual", "keen"};

struct AudienceText {
    Q_DECLARE_TR_FUNCTIONS(Audience)
};

} // namespace

Audience audienceOf(const Profile& player)
{
    return Audience(std::max<qsizetype>(0, audienceNames.indexOf(player.get(audienceSetting))));
}

QString audienceTitle(Audience audience)
{
    return QStringList{AudienceText::tr("Not chosen"), AudienceText::tr("A child"),
                       AudienceText::tr("A casual player"), AudienceText::tr("A keen player")}
        .at(int(audience));
}

QString audienceExplanation(Audience audience)
{
    return QStringList{
        {},
        AudienceText::tr("Everyday words and gentle rivals. Missed words come back."),
        AudienceText::tr("Everyday words and an even game, with no drills."),
        AudienceText::tr("Harder words and expert rivals, with no drills.")}
        .at(int(audience));
}

void setAudience(PlayerStore& players, const Profile& player, Audience audience)
{
    players.set(player, audienceSetting, audienceNames.at(int(audience)));
    players.set(player, player_setting::dailyTier,
                audience == Audience::Keen ? "tricky" : "everyday");
    players.set(player, player_setting::computerStrength,
                QStringList{"clever", "gentle", "clever", "expert"}.at(int(audience)));
}

QString keyboardOf(const Profile& player, const Preferences& preferences, const QString& language)
{
    if (QString chosen = preferences.get(preference::keyboard);
        !chosen.isEmpty() || audienceOf(player) <= Audience::Child)
        return chosen;
    return QHash<QString, QString>{{"de", "qwertz"}, {"fr", "azerty"}}.value(language, "qwerty");
}

} // namespace wordhall
