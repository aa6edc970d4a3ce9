#include "storage/stores/profile.h"

#include "games/shared/save_fields.h"
#include "storage/store.h"

namespace wordhall {

QString Profile::label() const
{
    return playerName(name);
}

QString Profile::cleanName(const QString& typed)
{
    // Release 1.0 stored these four as names.
    const QStringList unnamed{"Player", "Spieler", "Joueur", "Jugador", playerName({})};
    const QString cleaned = playerName(typed);
    return unnamed.contains(cleaned) ? QString() : cleaned;
}

QJsonObject Profile::toJson() const
{
    return {{"id", id},
            {"name", name},
            {"colour", colour},
            {"formerIds", QJsonArray::fromStringList(formerIds)},
            {"settings", settings}};
}

Profile Profile::fromJson(const QJsonValue& json)
{
    QStringList former = savedStrings(json["formerIds"]);
    former.removeIf([](const QString& id) { return !isStorableId(id); });
    return {json["id"].toString(), json["name"].toString(),
            savedNumber(json["colour"], 0, colourCount - 1), former, json["settings"].toObject()};
}

} // namespace wordhall
