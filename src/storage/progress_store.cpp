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
        events.append(ProgressEvent::fromJson(event.toObject()));
    std::stable_sort(events.begin(), events.end(),
                     [](const auto& left, const auto& right) { return left.time < right.time; });
    return events;
}

std::optional<ProgressEvent> ProgressStore::find(const QString& id)
{
    const QJsonArray events = m_file.read().value("events").toArray();
    const qsizetype at = indexOfId(events, id);
    return at < 0 ? std::nullopt : std::optional(ProgressEvent::fromJson(events.at(at).toObject()));
}

void ProgressStore::add(const QList<ProgressEvent>& events)
{
    QJsonArray incoming;
    for (ProgressEvent event : events) {
        if (event.date.isNull())
            event.date = QDate::currentDate();
        if (event.time == 0)
            event.time = QDateTime::currentMSecsSinceEpoch();
        incoming.append(event.toJson());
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
