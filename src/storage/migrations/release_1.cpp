#include "storage/migrations/release_1.h"

#include "storage/files/settings_encoding.h"
#include "storage/stores/profile.h"
#include "storage/stores/saved_game.h"

#include <QFileInfo>
#include <QHash>
#include <QJsonArray>

namespace wordhall::release1 {
namespace {

constexpr QStringView playerIdPrefix = u"old-";
constexpr QStringView dailyMode = u"hangman-daily";

QString standingOfSave(const QJsonObject& save)
{
    const QJsonValue state = save["state"];
    if (state["over"].toBool())
        return save["game"] == dailyMode.toString() ? "over" : "underway";
    if (!save["underway"].toBool())
        return "unplayed";
    const QJsonValue challenge = state["challenge"];
    const bool isBetweenDeals = state["table"].isObject() &&
                                challenge["turn"].toInt() >= challenge["hands"].toArray().size();
    return isBetweenDeals ? "resting" : "underway";
}

QJsonObject migratedSave(const QString& slot, QJsonObject save)
{
    QJsonObject words = save.value("words").toObject();
    WordSource source = WordSource::fromJson(words.value("source"));
    if (source.kind == WordSource::Kind::Missed)
        source.name = playerId(source.name);
    words["source"] = source.toJson();
    save["words"] = words;

    const QString id = save.value("id").toString();
    const QDate day = QDate::fromString(save.value("state")["day"].toString(), Qt::ISODate);
    const qint64 time = save.value("time").toInteger();
    save["standing"] = standingOfSave(save);
    save["resultId"] = id;
    // 1.0 could hold one game in two slots, for two players.
    save["id"] = day.isValid() ? SavedGame::dailyId(dailyMode.toString(), source, day)
                               : idFromText(id + slot);
    save["day"] = day.toString(Qt::ISODate);
    save["begun"] = day.toString(Qt::ISODate);
    save["player"] = playerId(save.value("player").toString());
    save["inTerminal"] = slot.startsWith("terminal-");
    // It counted no saves, but of two copies the later one continues the earlier.
    save["lineage"] = QJsonObject{{"1.0", time}};
    return save;
}

QStringList namesIn(const QJsonObject& backup)
{
    QStringList names;
    for (const QJsonValue event : backup["progress"]["events"].toArray())
        names.append(event["player"].toString());
    for (const QJsonValue table : backup["scores"]["tables"].toArray()) {
        for (const QJsonValue entry : table["entries"].toArray())
            names.append(entry["name"].toString());
    }
    for (const QJsonValue save : backup["saves"].toObject())
        names.append(save["player"].toString());
    if (const QJsonValue chosen = backup["preferences"][playerSetting.key]; chosen.isString())
        names.append(chosen.toString());
    names.removeDuplicates();
    for (QString& name : names)
        name = Profile::cleanName(name);
    names.removeDuplicates();
    return names;
}

QJsonArray wordFilesIn(const QJsonObject& saves)
{
    QJsonArray files;
    for (const QJsonValue save : saves) {
        const WordSource source = WordSource::fromJson(save["words"]["source"]);
        if (source.kind == WordSource::Kind::File)
            files.append(
                QJsonObject{{"id", QFileInfo(source.name).fileName()}, {"path", source.name}});
    }
    return files;
}

QJsonObject firstVersionOf(const QString& format, QJsonObject json)
{
    return StoredFormat{format, 1}.stamped(std::move(json));
}

} // namespace

QString playerId(const QString& name)
{
    return playerIdPrefix.toString() + idFromText(Profile::cleanName(name));
}

bool isPlayerId(const QString& id)
{
    return id.startsWith(playerIdPrefix);
}

QString sourceKey(const QString& key)
{
    return withMissedWordsOwner(key, playerId(missedWordsOwner(key)));
}

void migrateProgress(QJsonObject& json, int)
{
    if (!json.value("events").isArray())
        return;
    QHash<QString, QString> ids;
    QJsonArray events;
    for (const QJsonValue old : json.take("events").toArray()) {
        QJsonObject event = old.toObject();
        if (const QJsonValue name = old["player"]; name.isString()) {
            QString& id = ids[name.toString()];
            if (id.isEmpty())
                id = playerId(name.toString());
            event["player"] = id;
        }
        if (old["game"] == dailyMode.toString() && old["kind"] == "round") {
            event["day"] = old["date"];
            event["source"] = WordSource::builtIn(old["language"].toString(), Tier::Everyday).key();
        }
        events.append(event);
    }
    json["events"] = events;
}

void migrateSaves(QJsonObject& json, int)
{
    const QJsonObject bySlot = json.take("slots").toObject();
    QJsonArray games;
    for (const QString& slot : bySlot.keys())
        games.append(migratedSave(slot, bySlot[slot].toObject()));
    json["games"] = games;
}

void migrateBackup(QJsonObject& json, int)
{
    QJsonArray players;
    for (const QString& name : namesIn(json))
        players.append(Profile{playerId(name), name}.toJson());
    json["players"] = firstVersionOf("wordhall-players", {{"players", players}});

    const QJsonObject saves = json.value("saves").toObject();
    json["saves"] =
        firstVersionOf("wordhall-saves", {{"slots", saves}, {"lists", json.take("lists")}});
    json["wordFiles"] = firstVersionOf("wordhall-word-files", {{"files", wordFilesIn(saves)}});

    QJsonObject settings = json.value("preferences").toObject();
    if (const QJsonValue chosen = settings.take(playerSetting.key); chosen.isString())
        settings[preference::playerId.key] = playerId(chosen.toString());
    json["preferences"] = firstVersionOf(settingsFormatName(), settings);
}

} // namespace wordhall::release1
