#include "storage/stores/saved_game.h"

#include "games/shared/save_fields.h"
#include "storage/store.h"

#include <algorithm>

namespace wordhall {
namespace {

constexpr std::pair<Standing, const char*> standingNames[] = {{Standing::Unplayed, "unplayed"},
                                                              {Standing::Resting, "resting"},
                                                              {Standing::Underway, "underway"},
                                                              {Standing::Over, "over"}};

} // namespace

bool SavedGame::continues(const SavedGame& other) const
{
    for (const auto& [sitting, saves] : other.lineage.asKeyValueRange()) {
        if (lineage.value(sitting) < saves)
            return false;
    }
    return true;
}

QString SavedGame::dailyId(const QString& mode, const WordSource& source, QDate day)
{
    return "daily-" + day.toString(Qt::ISODate) + u'-' + idFromText(mode + u' ' + source.key());
}

QJsonObject SavedGame::toJson() const
{
    QJsonObject json{{"id", id},
                     {"resultId", resultId},
                     {"game", mode},
                     {"player", player},
                     {"words", QJsonObject{{"source", words.source.toJson()},
                                           {"title", words.title},
                                           {"copy", words.copyId},
                                           {"familyFilter", words.familyFilter},
                                           {"strictSpelling", words.strictSpelling}}},
                     {"score", score},
                     {"marks", marks},
                     {"time", time},
                     {"day", day.toString(Qt::ISODate)},
                     {"begun", begun.toString(Qt::ISODate)},
                     {"inTerminal", inTerminal},
                     {"seeded", seeded},
                     {"options", options},
                     {"state", state}};
    for (const auto& [known, name] : standingNames) {
        if (known == standing)
            json["standing"] = name;
    }
    QJsonArray histories;
    for (const QStringList& history : decks)
        histories.append(QJsonArray::fromStringList(history));
    json["decks"] = histories;
    QJsonObject sittings;
    for (const auto& [sitting, saves] : lineage.asKeyValueRange())
        sittings[sitting] = saves;
    json["lineage"] = sittings;
    return json;
}

std::optional<SavedGame> SavedGame::fromJson(const QJsonValue& json)
{
    const QJsonValue words = json["words"];
    SavedGame save{.id = json["id"].toString(),
                   .resultId = json["resultId"].toString(),
                   .mode = json["game"].toString(),
                   .player = json["player"].toString(),
                   .words = {WordSource::fromJson(words["source"]), words["title"].toString(),
                             words["copy"].toString(), words["familyFilter"].toBool(true),
                             words["strictSpelling"].toBool()},
                   .score = savedNumber(json["score"]),
                   .time = json["time"].toInteger(),
                   .day = QDate::fromString(json["day"].toString(), Qt::ISODate),
                   .begun = QDate::fromString(json["begun"].toString(), Qt::ISODate),
                   .inTerminal = json["inTerminal"].toBool(),
                   .seeded = json["seeded"].toBool(),
                   .options = json["options"].toObject(),
                   .state = json["state"].toObject(),
                   .marks = json["marks"].toString()};
    if (!isStorableId(save.id) || !isStorableId(save.player) || save.resultId.isEmpty())
        return std::nullopt;
    for (const auto& [standing, name] : standingNames) {
        if (json["standing"] == name)
            save.standing = standing;
    }
    for (const QJsonValue history : json["decks"].toArray())
        save.decks.append(savedStrings(history));
    const QJsonObject sittings = json["lineage"].toObject();
    for (const QString& sitting : sittings.keys())
        save.lineage[sitting] = std::clamp<qint64>(sittings[sitting].toInteger(), 0, 1LL << 53);
    return save;
}

} // namespace wordhall
