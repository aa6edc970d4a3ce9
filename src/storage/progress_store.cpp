#include "storage/progress_store.h"

#include "games/save_fields.h"
#include "storage/json_lists.h"

#include <QDateTime>
#include <QSet>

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
            QDate::fromString(json["date"].toString(), Qt::ISODate),
            json["time"].toInteger()};
}

StoredFile::Change addingEvents(const QJsonArray& incoming)
{
    return [incoming](QJsonObject& json) {
        QJsonArray events = json.take("events").toArray();
        QSet<QString> known;
        for (const QJsonValue event : std::as_const(events))
            known.insert(event["id"].toString());
        for (const QJsonValue event : incoming) {
            if (!known.contains(event["id"].toString()))
                events.append(event);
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
