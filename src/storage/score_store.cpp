#include "storage/score_store.h"

#include "learning/progress_event.h"
#include "storage/json_lists.h"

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
                                          entry["time"].toInteger()});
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
                                       {"time", entry.time}});
        }
        json.append(QJsonObject{{"game", table.game},
                                {"source", table.source},
                                {"title", table.title},
                                {"entries", entries}});
    }
    return json;
}

/// What was just played is up to date. A backup may be older or newer than the table.
enum class ScoreOrigin { Play, Backup };

void mergeTable(QList<ScoreTable>& tables, const ScoreTable& incoming, ScoreOrigin origin)
{
    auto table = std::find_if(tables.begin(), tables.end(), [&incoming](const ScoreTable& known) {
        return known.game == incoming.game && known.source == incoming.source;
    });
    if (table == tables.end())
        table = tables.insert(tables.end(), {incoming.game, incoming.source, incoming.title});
    if (origin == ScoreOrigin::Play && !incoming.title.isEmpty())
        table->title = incoming.title;
    QList<ScoreEntry>& entries = table->entries;
    for (const ScoreEntry& entry : incoming.entries) {
        const auto isSame = [&entry](const ScoreEntry& known) { return known.id == entry.id; };
        const auto known = std::find_if(entries.begin(), entries.end(), isSame);
        if (known == entries.end())
            entries.append(entry);
        else if (origin == ScoreOrigin::Play ? entry.score != known->score
                                             : entry.score > known->score)
            *known = entry;
    }
    std::stable_sort(entries.begin(), entries.end(), [](const auto& left, const auto& right) {
        return left.score != right.score ? left.score > right.score : left.time < right.time;
    });
    entries = entries.mid(0, ScoreStore::tableSize);
}

StoredFile::Change mergingTables(const QList<ScoreTable>& incoming, ScoreOrigin origin)
{
    return [incoming, origin](QJsonObject& json) {
        QList<ScoreTable> tables = tablesFromJson(json);
        for (const ScoreTable& table : incoming)
            mergeTable(tables, table, origin);
        json["tables"] = tablesToJson(tables);
    };
}

} // namespace

ScoreStore::ScoreStore(const QString& folder, NoticeSink notify)
    : m_file(folder + "/scores.json", {"wordhall-scores", 1, isSoundScores}, std::move(notify))
{
}

QList<ScoreTable> ScoreStore::tables()
{
    return tablesFromJson(m_file.read());
}

ScoreTable ScoreStore::table(const QString& game, const QString& source)
{
    for (const ScoreTable& known : tables()) {
        if (known.game == game && known.source == source)
            return known;
    }
    return {game, source};
}

int ScoreStore::best(const QString& game)
{
    int best = 0;
    for (const ScoreTable& known : tables()) {
        if (known.game == game && !known.entries.isEmpty())
            best = std::max(best, known.entries.first().score);
    }
    return best;
}

void ScoreStore::add(ScoreTable scores)
{
    scores.entries.removeIf([](const ScoreEntry& entry) { return entry.score <= 0; });
    if (scores.entries.isEmpty())
        return;
    // Later than every known entry, even if the clock has been set back.
    qint64 now = QDateTime::currentMSecsSinceEpoch();
    for (const ScoreEntry& known : table(scores.game, scores.source).entries)
        now = std::max(now, known.time);
    for (ScoreEntry& entry : scores.entries) {
        if (entry.date.isNull()) {
            entry.date = QDate::currentDate();
            entry.time = now;
        }
    }
    m_file.update(mergingTables({scores}, ScoreOrigin::Play));
}

void ScoreStore::rename(const QString& id, const QString& name)
{
    m_file.update([id, name](QJsonObject& json) {
        QList<ScoreTable> tables = tablesFromJson(json);
        for (ScoreTable& table : tables) {
            for (ScoreEntry& entry : table.entries) {
                if (entry.id == id)
                    entry.name = name;
            }
        }
        json["tables"] = tablesToJson(tables);
    });
}

void ScoreStore::merge(const QJsonObject& other)
{
    m_file.update(mergingTables(tablesFromJson(other), ScoreOrigin::Backup));
}

} // namespace wordhall
