#include "storage/progress_store.h"

#include "games/save_fields.h"
#include "storage/json_lists.h"

#include <QDateTime>
#include <QHash>

namespace wordhall {
namespace {

bool isSoundProgress(const QJsonObject& json)
{
    return isListOf(json["events"], [](const QJsonValue& event) {
        return event["id"].isString() && event["player"].isString();
    });
}

QJsonObject eventToJson(const ProgressEvent& event)
{
    QJsonObject json{{"id", event.id},
                     {"kind", event.kind == ProgressEvent::Kind::Game ? "game" : "round"},
                     {"player", event.player},
                     {"game", event.game},
                     {"words", event.words},
                     {"language", event.language},
                     {"won", event.won},
                     {"score", event.score},
                     {"date", event.date.toString(Qt::ISODate)},
                     {"time", event.time}};
    if (!event.secret.word.isEmpty())
        json["secret"] = secretToJson(event.secret);
    if (event.abandoned)
        json["abandoned"] = true;
    return json;
}

ProgressEvent eventFromJson(const QJsonValue& json)
{
    return {json["id"].toString(),
            json["kind"] == "game" ? ProgressEvent::Kind::Game : ProgressEvent::Kind::Round,
            json["player"].toString(),
            json["game"].toString(),
            json["words"].toString(),
            json["language"].toString(),
            {json["secret"]["word"].toString(), json["secret"]["clue"].toString()},
            json["won"].toBool(),
            savedNumber(json["score"]),
            dateOfRecord(json),
            json["time"].toInteger(),
            json["abandoned"].toBool()};
}

bool supersedes(const QJsonValue& event, const QJsonValue& known)
{
    return known["abandoned"].toBool() &&
           (!event["abandoned"].toBool() || event["score"].toInt() > known["score"].toInt());
}

StoredFile::Change addingEvents(const QJsonArray& incoming)
{
    return [incoming](QJsonObject& json) {
        QJsonArray events = json.take("events").toArray();
        QHash<QString, qsizetype> places;
        for (qsizetype at = 0; at < events.size(); ++at)
            places.insert(events.at(at)["id"].toString(), at);
        for (const QJsonValue event : incoming) {
            const QString id = event["id"].toString();
            if (!places.contains(id)) {
                places.insert(id, events.size());
                events.append(event);
            } else if (supersedes(event, events.at(places[id]))) {
                events[places[id]] = event;
            }
        }
        json["events"] = events;
    };
}

} // namespace

ProgressStore::ProgressStore(const QString& folder, NoticeSink notify)
    : m_file(folder + "/progress.json", {"wordhall-progress", 1, isSoundProgress},
             std::move(notify))
{
}

QList<ProgressEvent> ProgressStore::events()
{
    QList<ProgressEvent> events;
    for (const QJsonValue event : m_file.read().value("events").toArray())
        events.append(eventFromJson(event));
    std::stable_sort(events.begin(), events.end(),
                     [](const auto& left, const auto& right) { return left.time < right.time; });
    return events;
}

std::optional<ProgressEvent> ProgressStore::find(const QString& id)
{
    const QJsonArray events = m_file.read().value("events").toArray();
    const qsizetype at = indexOfId(events, id);
    return at < 0 ? std::nullopt : std::optional(eventFromJson(events.at(at)));
}

void ProgressStore::add(const QList<ProgressEvent>& events)
{
    QJsonArray incoming;
    for (ProgressEvent event : events) {
        if (event.date.isNull())
            event.date = QDate::currentDate();
        if (event.time == 0)
            event.time = QDateTime::currentMSecsSinceEpoch();
        incoming.append(eventToJson(event));
    }
    if (!incoming.isEmpty())
        m_file.update(addingEvents(incoming));
}

void ProgressStore::rename(const QString& gameId, const QString& player)
{
    m_file.update([gameId, player](QJsonObject& json) {
        QJsonArray events = json.take("events").toArray();
        for (qsizetype at = 0; at < events.size(); ++at) {
            QJsonObject event = events.at(at).toObject();
            if (event.value("id").toString().section(u'/', 0, 0) == gameId) {
                event["player"] = player;
                events[at] = event;
            }
        }
        json["events"] = events;
    });
}

void ProgressStore::merge(const QJsonObject& other)
{
    m_file.update(addingEvents(other["events"].toArray()));
}

} // namespace wordhall
