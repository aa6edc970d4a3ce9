#include "storage/progress_log.h"

#include "storage/json_lists.h"
#include "storage/release_1.h"
#include "storage/storage.h"
#include "storage/write_lock.h"

#include <QDateTime>
#include <QDir>
#include <QHash>
#include <QJsonDocument>

namespace wordhall {
namespace {

bool isSoundProgress(const QJsonObject& json)
{
    return isListOf(json["events"], [](const QJsonValue& event) {
        return event["id"].isString() && isStorableId(event["player"].toString());
    });
}

QByteArray logLine(const QJsonObject& record)
{
    return QJsonDocument(record).toJson(QJsonDocument::Compact) + '\n';
}

int versionOfLog(QFile& file)
{
    return QJsonDocument::fromJson(file.readLine(200)).object().value("version").toInt();
}

/// Returns the reason for a failure, which is empty if another writer is at work.
std::optional<QString> appendToLog(const QString& path, const QByteArray& lines,
                                   const StoredFormat& format, std::chrono::milliseconds patience)
{
    const WriteLock lock(path, patience);
    if (lock.isBusy())
        return QString();
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite | QIODevice::Append | QIODevice::Unbuffered))
        return StoredFile::cannotWriteNotice(path);
    QByteArray lead;
    if (file.size() == 0)
        lead = logLine(format.stamped({}));
    else if (file.seek(0) && versionOfLog(file) > format.version)
        return StoredFile::newerVersionNotice(path);
    else if (file.seek(file.size() - 1) && file.read(1) != "\n")
        lead = "\n"; // Ends a line that a kill or a full disk has torn.
    const QByteArray bytes = lead + lines;
    if (!file.seek(file.size()) || file.write(bytes) != bytes.size())
        return StoredFile::cannotWriteNotice(path);
    return std::nullopt;
}

QList<QJsonObject> datedRecords(const QList<ProgressEvent>& events)
{
    QList<QJsonObject> records;
    for (ProgressEvent event : events) {
        if (event.date.isNull())
            event.date = QDate::currentDate();
        if (event.time == 0)
            event.time = QDateTime::currentMSecsSinceEpoch();
        records.append(event.toJson());
    }
    return records;
}

} // namespace

ProgressLog::ProgressLog(Storage& storage)
    : Store(storage, "progress",
            {"wordhall-progress", 2, isSoundProgress, release1::migrateProgress})
{
}

QString ProgressLog::pathOf(const QString& playerId) const
{
    return storage().folder() + "/progress/" + playerId + ".jsonl";
}

ProgressReader ProgressLog::reader(const QString& playerId)
{
    const Profile player = storage().players().find(playerId).value_or(Profile{playerId});
    QList<ProgressReader::Log> logs;
    for (const QString& id : player.allIds())
        logs.append({pathOf(id), m_queued.value(id).join() + m_waiting.value(id)});
    return {player.id, logs};
}

void ProgressLog::add(const QList<ProgressEvent>& events)
{
    append(datedRecords(events));
}

int ProgressLog::addNew(const QList<ProgressEvent>& events)
{
    return appendNew(datedRecords(events));
}

void ProgressLog::give(QList<ProgressEvent> events, const Profile& player)
{
    QList<QJsonObject> withdrawals = datedRecords(events);
    for (QJsonObject& record : withdrawals)
        record["withdrawn"] = true;
    for (ProgressEvent& event : events)
        event.player = player.id;
    // In this order, a kill between the two loses nothing.
    add(events);
    append(withdrawals);
}

void ProgressLog::append(const QList<QJsonObject>& records)
{
    for (const QJsonObject& record : records) {
        const QString player = record["player"].toString();
        if (isStorableId(player))
            m_waiting[player] += logLine(record);
    }
    queueWaitingLines();
}

void ProgressLog::queueWaitingLines()
{
    for (const QString& player : m_waiting.keys()) {
        const QByteArray lines = m_waiting.take(player);
        m_queued[player].append(lines);
        storage().writes().post([this, player, lines, path = pathOf(player), format = format(),
                                 patience = storage().patience()] {
            return [this, player, failure = appendToLog(path, lines, format, patience)] {
                const QByteArray tried = m_queued[player].takeFirst();
                if (failure) {
                    m_waiting[player] += tried;
                    storage().writeFailed(*failure);
                }
            };
        });
    }
}

bool ProgressLog::flush()
{
    storage().writes().finish();
    queueWaitingLines();
    storage().writes().finish();
    return m_waiting.isEmpty();
}

int ProgressLog::appendNew(const QList<QJsonObject>& records)
{
    QMap<QString, QList<QJsonObject>> byPlayer;
    for (const QJsonObject& record : records)
        byPlayer[record["player"].toString()].append(record);
    int added = 0;
    for (const auto& [player, incoming] : byPlayer.asKeyValueRange()) {
        QHash<QString, QJsonObject> known;
        for (const QJsonObject& record : reader(player).records())
            known.insert(record["id"].toString(), record);
        incoming.removeIf([&known](const QJsonObject& record) {
            const auto same = known.constFind(record["id"].toString());
            return same != known.constEnd() && !ProgressReader::supersedes(record, *same);
        });
        added += int(incoming.size());
        append(incoming);
    }
    return added;
}

std::optional<Problem> ProgressLog::readProblem(const QString& path) const
{
    QFile file(path);
    if (file.exists() && !file.open(QIODevice::ReadOnly))
        return Problem{path, 0, StoredFile::tr("This file cannot be read.")};
    if (file.isOpen() && versionOfLog(file) > format().version)
        return Problem{path, 0,
                       StoredFile::tr("This file comes from a newer version of Wordhall.")};
    return std::nullopt;
}

QStringList ProgressLog::loggedPlayers()
{
    storage().writes().finish();
    QStringList ids = m_waiting.keys();
    const QDir folder(storage().folder() + "/progress");
    for (const QFileInfo& file : folder.entryInfoList({"*.jsonl"}, QDir::AllEntries, QDir::Name))
        ids.append(file.completeBaseName());
    ids.removeIf([](const QString& id) { return !isStorableId(id); });
    return ids;
}

Store::Contents ProgressLog::contents()
{
    Contents contents;
    QStringList players;
    for (const QString& id : loggedPlayers()) {
        if (!contents.problem)
            contents.problem = readProblem(pathOf(id));
        players.append(storage().players().presentId(id));
    }
    players.sort();
    players.removeDuplicates();
    QJsonArray events;
    for (const QString& player : std::as_const(players)) {
        for (QJsonObject record : reader(player).records()) {
            record["player"] = player;
            events.append(record);
        }
    }
    contents.json["events"] = events;
    return contents;
}

void ProgressLog::merge(const QJsonObject& other)
{
    QList<QJsonObject> records;
    for (const QJsonValue record : other["events"].toArray())
        records.append(record.toObject());
    appendNew(records);
}

void ProgressLog::erasePlayer(const Profile& player)
{
    for (const QString& id : player.allIds()) {
        m_waiting.remove(id);
        QFile::remove(pathOf(id));
    }
}

} // namespace wordhall
