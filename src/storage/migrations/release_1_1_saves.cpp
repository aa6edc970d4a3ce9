#include "storage/migrations/release_1_1_saves.h"

#include "games/shared/save_fields.h"

#include <QJsonArray>

namespace wordhall::release11 {
namespace {

QJsonObject seatOf(const QJsonValue& old)
{
    const bool isPerson = old["computer"].toInt() == 0 && !old["name"].toString().isEmpty();
    return {{"name", old["name"]}, {"computer", old["computer"]}, {"byName", isPerson}};
}

QJsonObject migratedTable(QJsonObject state)
{
    QJsonObject table = state.value("table").toObject();
    QJsonObject contest = state.take("challenge").toObject();
    const QJsonArray winners = table.take("winners").toArray();
    const QJsonArray finds = contest.take("hands").toArray();
    QHash<QString, QJsonObject> seats;
    QJsonArray roster;
    for (const QJsonValue row : table.value("roster").toArray()) {
        seats.insert(row["name"].toString(), seatOf(row));
        roster.append(QJsonObject{{"seat", seatOf(row)},
                                  {"active", row["active"]},
                                  {"wins", row["wins"]},
                                  {"ties", row["ties"]}});
    }
    QJsonArray hands;
    for (const QJsonValue hand : table.value("hands").toArray()) {
        const QJsonValue own = finds.at(hands.size());
        hands.append(
            QJsonObject{{"seat", seats.value(hand["player"].toString(),
                                             seatOf(QJsonObject{{"name", hand["player"]}}))},
                        {"tiles", hand["tiles"]},
                        {"words", hand["words"]},
                        {"found", own["found"]},
                        {"luck", own["luck"]},
                        {"won", winners.contains(hand["player"])}});
    }
    table["roster"] = roster;
    table["hands"] = hands;
    state["table"] = table;
    contest["elapsed"] =
        savedNumber(contest.value("secondsPerTurn")) - savedNumber(contest.take("secondsLeft"));
    state["contest"] = contest;
    return state;
}

QJsonObject migratedRace(const QJsonValue& race, const QString& owner)
{
    QHash<QString, QString> wordOfKeys;
    for (const QString& line : race["puzzle"]["words"].toString().split(u'\n'))
        wordOfKeys.insert(line.section(u'\t', 1, 1), line.section(u'\t', 0, 0));
    QJsonArray roster;
    QJsonArray hands;
    for (const QJsonValue racer : race["racers"].toArray()) {
        const QJsonObject seat =
            roster.isEmpty() ? QJsonObject{{"player", owner}} : seatOf(racer["seat"]);
        QJsonArray found;
        for (const QString& keys : savedStrings(racer["sheet"]["found"]))
            found.append(wordOfKeys.value(keys));
        roster.append(QJsonObject{{"seat", seat}, {"active", true}});
        hands.append(QJsonObject{{"seat", seat}, {"found", found}, {"foundAt", racer["foundAt"]}});
    }
    return {{"table", QJsonObject{{"random", race["random"]},
                                  {"puzzle", race["puzzle"]},
                                  {"roster", roster},
                                  {"hands", hands}}},
            {"contest", QJsonObject{{"secondsPerTurn", race["seconds"]},
                                    {"elapsed", race["elapsed"]},
                                    {"turn", race["turn"]},
                                    {"finding", race["state"].toInt() > 0}}}};
}

} // namespace

QJsonObject migratedSave(QJsonObject save)
{
    const QJsonObject state = save.value("state").toObject();
    if (state.contains("table")) {
        save["state"] = migratedTable(state);
    } else if (state.contains("racers")) {
        save["state"] = migratedRace(state, save.value("player").toString());
        save.remove("options");
    }
    return save;
}

QJsonObject withSeatsOf(QJsonObject state, const QString& name, const QString& id)
{
    if (!state.contains("table"))
        return state;
    QJsonObject table = state.value("table").toObject();
    for (const QString key : {"roster", "hands"}) {
        QJsonArray rows;
        for (const QJsonValue row : table.value(key).toArray()) {
            QJsonObject tied = row.toObject();
            if (row["seat"]["byName"].toBool() && row["seat"]["name"] == name)
                tied["seat"] = QJsonObject{{"player", id}};
            rows.append(tied);
        }
        table[key] = rows;
    }
    state["table"] = table;
    return state;
}

} // namespace wordhall::release11
