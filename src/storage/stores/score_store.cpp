#include "storage/stores/score_store.h"

#include "core/wall_clock.h"
#include "learning/progress_event.h"
#include "storage/files/json_lists.h"
#include "storage/migrations/release_1.h"
#include "storage/storage.h"

#include <QDateTime>

namespace wordhall {
namespace {

bool isSoundScores(const QJsonObject& json)
{
    return isListOf(json["tables"], [](const QJsonValue& table) {
        return table["game"].isString() && table["source"].isString() &&
               isListOf(table["entries"], [](const QJsonValue& entry) {
                   return entry["id"].isString() && entry["name"].isString() &&
                          entry["score"].toInt() > 0;
               });
    });
}

QList<ScoreTable> tablesFromJson(const QJsonObject& json)
{
    QList<ScoreTable> tables;
    for (const QJsonValue table : json["tables"].toArray()) {
        tables.append(
            {table["game"].toString(), table["source"].toString(), table["title"].toString()});
        for (const QJsonValue entry : table["entries"].toArray()) {
            tables.last().entries.append({entry["id"].toString(), entry["name"].toString(),
                                          entry["score"].toInt(), dateOfRecord(entry),
                                          entry["time"].toInteger(), entry["player"].toString()});
        }
    }
    return tables;
}

QJsonArray tablesToJson(const QList<ScoreTable>& tables)
{
    QJsonArray json;
    for (const ScoreTable& table : tables) {
        QJsonArray entries;
        for (const ScoreEntry& entry : table.entries) {
            entries.append(QJsonObject{{"id", entry.id},
                                       {"name", entry.name},
                                       {"score", entry.score},
                                       {"date", entry.date.toString(Qt::ISODate)},
                                       {"time", entry.time},
                                       {"player", entry.player}});
        }
        json.append(QJsonObject{{"game", table.game},
                                {"source", table.source},
                                {"title", table.title},
                                {"entries", entries}});
    }
    return json;
}

void migrateScores(QJsonObject& json, int)
{
    if (!isSoundScores(json))
        return;
    QList<ScoreTable> tables = tablesFromJson(json);
    for (ScoreTable& table : tables) {
        table.source = release1::sourceKey(table.source);
        for (ScoreEntry& entry : table.entries)
            entry.player = release1::playerId(entry.name);
    }
    json["tables"] = tablesToJson(tables);
}

ScoreTable& mergeTable(QList<ScoreTable>& tables, const ScoreTable& incoming)
{
    auto table = std::find_if(tables.begin(), tables.end(), [&incoming](const ScoreTable& known) {
        return known.game == incoming.game && known.source == incoming.source;
    });
    if (table == tables.end())
        table = tables.insert(tables.end(), {incoming.game, incoming.source, incoming.title});
    QList<ScoreEntry>& entries = table->entries;
    for (const ScoreEntry& entry : incoming.entries) {
        const auto isSame = [&entry](const ScoreEntry& known) { return known.id == entry.id; };
        const auto known = std::find_if(entries.begin(), entries.end(), isSame);
        if (known == entries.end())
            entries.append(entry);
        else if (entry.score > known->score)
            *known = entry;
    }
    std::stable_sort(entries.begin(), entries.end(), [](const auto& left, const auto& right) {
        return left.score != right.score ? left.score > right.score : left.time < right.time;
    });
    entries = entries.mid(0, ScoreStore::tableSize);
    return *table;
}

/// Gives every player their present id and name, which may join two tables of missed words.
QList<ScoreTable> withPresentPlayers(const QList<ScoreTable>& stored, const QList<Profile>& players)
{
    QList<ScoreTable> tables;
    for (ScoreTable table : stored) {
        const QString owner = missedWordsOwner(table.source);
        for (const Profile& player : players) {
            if (player.owns(owner))
                table.source = withMissedWordsOwner(table.source, player.id);
            for (ScoreEntry& entry : table.entries) {
                if (player.owns(entry.player)) {
                    entry.player = player.id;
                    entry.name = player.name;
                }
            }
        }
        mergeTable(tables, table);
    }
    return tables;
}

} // namespace

ScoreStore::ScoreStore(Storage& storage)
    : FileStore(storage, "scores", "scores.json",
                {"wordhall-scores", 2, isSoundScores, migrateScores})
{
}

QList<ScoreTable> ScoreStore::tables()
{
    QList<ScoreTable> tables =
        withPresentPlayers(tablesFromJson(file().read()), storage().players().all());
    for (ScoreTable& table : tables) {
        for (ScoreEntry& entry : table.entries)
            entry.name = Profile{.name = entry.name}.label();
    }
    return tables;
}

ScoreTable ScoreStore::table(const QString& game, const QString& source)
{
    for (const ScoreTable& known : tables()) {
        if (known.game == game && known.source == source)
            return known;
    }
    return {game, source};
}

void ScoreStore::add(ScoreTable scores)
{
    scores.entries.removeIf([](const ScoreEntry& entry) { return entry.score <= 0; });
    if (scores.entries.isEmpty())
        return;
    // Later than every known entry, even if the clock has been set back.
    qint64 now = wall_clock::now();
    for (const ScoreEntry& known : table(scores.game, scores.source).entries)
        now = std::max(now, known.time);
    for (ScoreEntry& entry : scores.entries) {
        if (entry.date.isNull()) {
            entry.date = wall_clock::today();
            entry.time = now;
        }
    }
    change([scores](QList<ScoreTable>& tables) {
        ScoreTable& table = mergeTable(tables, scores);
        if (!scores.title.isEmpty())
            table.title = scores.title;
    });
}

void ScoreStore::giveEntry(const QString& id, const Profile& player)
{
    change([id, player](QList<ScoreTable>& tables) {
        for (ScoreTable& table : tables) {
            for (ScoreEntry& entry : table.entries) {
                if (entry.id == id) {
                    entry.player = player.id;
                    entry.name = player.name;
                }
            }
        }
    });
}

Store::Contents ScoreStore::contents()
{
    Contents contents = FileStore::contents();
    contents.json["tables"] =
        tablesToJson(withPresentPlayers(tablesFromJson(contents.json), storage().players().all()));
    return contents;
}

void ScoreStore::merge(const QJsonObject& other)
{
    change([incoming = withPresentPlayers(tablesFromJson(other), storage().players().all())](
               QList<ScoreTable>& tables) {
        for (const ScoreTable& table : incoming)
            mergeTable(tables, table);
    });
}

void ScoreStore::erasePlayer(const Profile& player)
{
    change([player](QList<ScoreTable>& tables) {
        for (ScoreTable& table : tables) {
            table.entries.removeIf([&player](const ScoreEntry& entry) {
                return player.owns(entry.player) ||
                       (entry.player.isEmpty() && entry.name == player.name &&
                        !player.name.isEmpty());
            });
        }
        tables.removeIf([&player](const ScoreTable& table) {
            return table.entries.isEmpty() || player.owns(missedWordsOwner(table.source));
        });
    });
}

void ScoreStore::change(const std::function<void(QList<ScoreTable>&)>& edit)
{
    file().updateSoon([edit, players = storage().players().all()](QJsonObject& json) {
        QList<ScoreTable> tables = withPresentPlayers(tablesFromJson(json), players);
        edit(tables);
        json["tables"] = tablesToJson(tables);
    });
}

} // namespace wordhall
