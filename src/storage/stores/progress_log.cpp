#include "storage/stores/progress_log.h"

#include "core/wall_clock.h"
#include "storage/files/atomic_write.h"
#include "storage/files/json_lists.h"
#include "storage/files/write_lock.h"
#include "storage/migrations/release_1.h"
#include "storage/storage.h"

#include <QDateTime>
#include <QDir>
#include <QHash>
#include <QJsonDocument>

#include <map>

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
                                   const StoredFormat& format, WhenBusy whenBusy)
{
    const WriteLock lock(path, whenBusy);
    if (lock.isBusy())
        return QString();
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite | QIODevice::Append | QIODevice::Unbuffered, ownerOnly))
        return StoredFile::cannotWriteNotice(path);
    QByteArray lead;
    if (file.size() == 0)
        lead = logLine(format.stamped({}));
    else if (file.seek(0) && versionOfLog(file) > format.version)
        return StoredFile::newerVersionNotice(path);
    else if (file.seek(file.size() - 1) && file.read(1) != "\n")
        lead = "\n"; // Ends a line that a kill has torn.
    const QByteArray bytes = lead + lines;
    const qint64 sizeBefore = file.size();
    if (file.seek(sizeBefore) && file.write(bytes) == bytes.size())
        return std::nullopt;
    // These lines will be written again, so half of one must not pass for damage.
    file.resize(sizeBefore);
    return StoredFile::cannotWriteNotice(path);
}

std::map<QString, QList<QJsonObject>> byPlayer(const QList<QJsonObject>& records)
{
    std::map<QString, QList<QJsonObject>> grouped;
    for (const QJsonObject& record : records)
        grouped[record["player"].toString()].append(record);
    return grouped;
}

/// It keeps nothing of what was played.
QJsonObject withdrawalOf(const QJsonObject& record, const QString& playerId)
{
    return {{"id", record["id"]},
            {"kind", record["kind"]},
            {"player", playerId},
            {"turn", record["turn"].toInt()},
            {"withdrawn", true}};
}

QList<QJsonObject> datedRecords(const QList<ProgressEvent>& events)
{
    QList<QJsonObject> records;
    for (ProgressEvent event : events) {
        if (event.date.isNull())
            event.date = wall_clock::today();
        if (event.time == 0)
            event.time = wall_clock::now();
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
    return reader(storage().players().find(playerId).value_or(Profile{playerId}));
}

ProgressReader ProgressLog::reader(const Profile& player)
{
    QList<ProgressReader::Log> logs;
    for (const QString& id : player.allIds())
        logs.append({pathOf(id), m_queued.value(id).join() + m_waiting.value(id)});
    return {player.id, logs};
}

void ProgressLog::add(const QList<ProgressEvent>& events)
{
    append(datedRecords(events));
}

QHash<QString, QJsonObject> ProgressLog::recordsOf(const QString& playerId)
{
    QHash<QString, QJsonObject> known;
    for (const QJsonObject& record : reader(playerId).records())
        known.insert(record["id"].toString(), record);
    return known;
}

int ProgressLog::addNew(const QList<ProgressEvent>& events)
{
    QList<QJsonObject> added;
    for (const auto& [player, incoming] : byPlayer(datedRecords(events))) {
        QHash<QString, QJsonObject> known = recordsOf(player);
        for (QJsonObject record : incoming) {
            QJsonObject& same = known[record.value("id").toString()];
            if (same.value("withdrawn").toBool())
                record["turn"] = same.value("turn").toInt() + 1;
            else if (!same.isEmpty())
                continue;
            added.append(same = record);
        }
    }
    append(added);
    return int(added.size());
}

void ProgressLog::withdraw(const QList<ProgressEvent>& events)
{
    for (const auto& [player, leaving] : byPlayer(datedRecords(events))) {
        const QHash<QString, QJsonObject> known = recordsOf(player);
        QList<QJsonObject> withdrawals;
        // The mark goes into each log of a merged player, since any of them may hold the event.
        for (const QString& id :
             storage().players().find(player).value_or(Profile{player}).allIds()) {
            for (const QJsonObject& record : leaving)
                withdrawals.append(withdrawalOf(known.value(record["id"].toString(), record), id));
        }
        append(withdrawals);
    }
}

void ProgressLog::give(const QList<ProgressEvent>& events, const Profile& player)
{
    QList<ProgressEvent> given = events;
    for (ProgressEvent& event : given)
        event.player = player.id;
    // In this order, a kill between the two loses nothing.
    addNew(given);
    withdraw(events);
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
                                 whenBusy = storage().whenBusy()] {
            return [this, player, failure = appendToLog(path, lines, format, whenBusy)] {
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
    contents.json.insert(u"events", QJsonArray());
    for (const QString& player : std::as_const(players)) {
        const Profile owner = storage().players().find(player).value_or(Profile{player});
        contents.logs.append({owner, reader(owner)});
    }
    return contents;
}

void ProgressLog::merge(const QJsonObject& other)
{
    QList<QJsonObject> records;
    for (const QJsonValue record : other["events"].toArray())
        records.append(record.toObject());
    for (auto& [player, incoming] : byPlayer(records)) {
        incoming.removeIf([known = recordsOf(player)](const QJsonObject& record) {
            const auto same = known.constFind(record["id"].toString());
            return same != known.constEnd() && !ProgressReader::supersedes(record, *same);
        });
        append(incoming);
    }
}

void ProgressLog::erasePlayer(const Profile& player)
{
    for (const QString& id : player.allIds()) {
        m_waiting.remove(id);
        QFile::remove(pathOf(id));
    }
    // Their homework may once have been filed under someone else.
    for (const QString& id : loggedPlayers())
        forgetWithdrawn(id);
}

void ProgressLog::forgetWithdrawn(const QString& playerId)
{
    const WriteLock lock(pathOf(playerId), WhenBusy::Wait);
    QFile file(pathOf(playerId));
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    file.close();
    if (!bytes.contains(R"("withdrawn":true)"))
        return;
    const QHash<QString, QJsonObject> known = recordsOf(playerId);
    QByteArray kept;
    for (const QByteArray& line : bytes.trimmed().split('\n')) {
        const QJsonObject record = known.value(QJsonDocument::fromJson(line)["id"].toString());
        kept +=
            record["withdrawn"].toBool() ? logLine(withdrawalOf(record, playerId)) : line + '\n';
    }
    writeAtomically(pathOf(playerId), kept);
}

} // namespace wordhall
