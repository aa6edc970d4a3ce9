#include "storage/backup/backup.h"

#include "core/limits.h"
#include "formats/text_decoder.h"
#include "storage/backup/backup_conflicts.h"
#include "storage/files/atomic_write.h"
#include "storage/migrations/release_1.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace wordhall {
namespace {

struct BackupText {
    Q_DECLARE_TR_FUNCTIONS(Backup)
};

StoredFormat backupFormat()
{
    return {"wordhall-backup", 2,
            [](const QJsonObject& json) { return json["players"].isObject(); },
            release1::migrateBackup};
}

StoredFormat::Verdict upgradeBackup(Storage& storage, QJsonObject& backup)
{
    if (backup.value("format") != backupFormat().name)
        return StoredFormat::Verdict::Damaged;
    StoredFormat::Verdict verdict = backupFormat().upgrade(backup);
    for (const Store* store : storage.stores()) {
        // An older backup has no part for a store that came later.
        if (verdict != StoredFormat::Verdict::Sound || !backup.contains(store->key()))
            continue;
        QJsonObject part = backup.take(store->key()).toObject();
        verdict = store->format().upgrade(part);
        backup[store->key()] = part;
    }
    return verdict;
}

/// One player at a time, so that memory does not grow with the school.
bool writeEvents(QIODevice& file, const QList<std::pair<Profile, ProgressReader>>& logs,
                 const ProgressReport& progress, QStringList& notices)
{
    bool isFirst = true;
    for (qsizetype at = 0; at < logs.size(); ++at) {
        const auto& [owner, log] = logs.at(at);
        if (!progress(int(100 * at / logs.size())))
            return false;
        if (const std::optional<QString> damage = log.damage(owner.label()))
            notices.append(*damage);
        QByteArray lines;
        for (QJsonObject record : log.records()) {
            if (record.value(u"player") != owner.id)
                record.insert(u"player", owner.id);
            lines += (std::exchange(isFirst, false) ? "\n" : ",\n") +
                     QJsonDocument(record).toJson(QJsonDocument::Compact);
        }
        if (file.write(lines) != lines.size())
            return false;
    }
    return true;
}

QJsonObject backupIn(const QByteArray& bytes)
{
    const Result<QJsonObject> json = guardedRead({}, [&bytes] { return jsonObjectIn(bytes); });
    const QJsonObject backup = json ? *json : QJsonObject();
    // Every release writes scores into its backups.
    const bool isWhole =
        backup["scores"].isObject() || backup["version"].toInt() > backupFormat().version;
    return isWhole ? backup : QJsonObject();
}

/// Events come a player at a time, so that a school's restore can report and be stopped.
bool mergePart(Store& store, const QJsonObject& part, const ProgressReport& progress)
{
    const QJsonArray events = part["events"].toArray();
    if (events.isEmpty())
        store.merge(part);
    QMap<QString, QJsonArray> byPlayer;
    for (const QJsonValue event : events)
        byPlayer[event[u"player"].toString()].append(event);
    qsizetype merged = 0;
    for (const QJsonArray& own : std::as_const(byPlayer)) {
        if (progress && !progress(int(100 * merged++ / byPlayer.size())))
            return false;
        store.merge({{"events", own}});
    }
    return true;
}

} // namespace

Result<BackupJob> prepareBackup(Storage& storage, const QString& path, BackupScope scope)
{
    if (holdsSomethingElse(path, R"("wordhall-backup")"))
        return Problem{path, 0,
                       BackupText::tr("This is not a Wordhall backup, so it was not replaced.")};
    std::optional<Problem> problem = storage.upgradeProblem();
    const QString eventsMark = newId();
    QList<std::pair<Profile, ProgressReader>> logs;
    QJsonObject backup;
    for (Store* store : storage.stores()) {
        const Store::Contents contents = store->contents();
        QJsonObject part = store->format().stamped(contents.json);
        if (store == &storage.progress()) {
            logs = contents.logs;
            part.insert(u"events", eventsMark);
        }
        backup.insert(store->key(), part);
        problem = problem ? problem : contents.problem;
    }
    if (problem && scope == BackupScope::Everything) {
        problem->cause +=
            u' ' + BackupText::tr("No backup was made, since it would be incomplete.");
        return *problem;
    }
    return BackupJob([=](const ProgressReport& progress) -> Result<QStringList> {
        const QByteArray whole =
            QJsonDocument(backupFormat().stamped(backup)).toJson(QJsonDocument::Compact);
        const qsizetype gap = whole.indexOf(eventsMark.toUtf8()) - 1;
        QStringList notices;
        const auto write = [&](QIODevice& file) {
            notices.clear();
            return file.write(whole.first(gap) + '[') > 0 &&
                   writeEvents(file, logs, progress, notices) &&
                   file.write(']' + whole.sliced(gap + eventsMark.size() + 2) + '\n') > 0;
        };
        const std::optional<Problem> failure = writeUserFile(path, write, Readers::Owner);
        return failure ? Result<QStringList>(*failure) : notices;
    });
}

std::optional<Problem> writeBackup(Storage& storage, const QString& path, BackupScope scope)
{
    const Result<BackupJob> job = prepareBackup(storage, path, scope);
    const Result<QStringList> notices = job ? (*job)([](int) { return true; }) : job.problem();
    if (!notices)
        return notices.problem();
    for (const QString& notice : *notices)
        storage.tell(notice);
    return std::nullopt;
}

std::optional<Problem> restoreBackup(Storage& storage, const QString& path,
                                     const ProgressReport& progress)
{
    // Room for several saved games on lists of the largest size.
    Result<QByteArray> bytes = readFileBytes(path, 10 * limits::wordFileBytes);
    if (!bytes)
        return bytes.problem();
    QJsonObject backup = backupIn(std::exchange(*bytes, {}));
    return mergeBackup(storage, std::move(backup), path, progress);
}

std::optional<Problem> restoreBackup(Storage& storage, const QByteArray& bytes,
                                     const QString& fileName)
{
    return mergeBackup(storage, backupIn(bytes), fileName);
}

BackupJob prepareRestore(Storage& storage, const QString& path)
{
    storage.flush();
    return [path, folders = Storage::Folders{storage.folder(), storage.settingsFolder()}](
               const ProgressReport& progress) -> Result<QStringList> {
        Storage own(folders);
        const std::optional<Problem> problem = restoreBackup(own, path, progress);
        return problem ? Result<QStringList>(*problem) : own.takeEarlyNotices();
    };
}

QList<std::pair<Profile, Profile>> newNamesakes(Storage& storage, const QList<Profile>& before)
{
    QList<std::pair<Profile, Profile>> pairs;
    for (const Profile& arrival : storage.players().all()) {
        if (std::ranges::count(before, arrival.id, &Profile::id) > 0)
            continue;
        for (const Profile& known : before) {
            if (known.name == arrival.name)
                pairs.append({arrival, known});
        }
    }
    return pairs;
}

std::optional<Problem> mergeBackup(Storage& storage, QJsonObject backup, const QString& fileName,
                                   const ProgressReport& progress)
{
    const StoredFormat::Verdict verdict = upgradeBackup(storage, backup);
    if (verdict == StoredFormat::Verdict::Newer) {
        return Problem{fileName, 0,
                       BackupText::tr("This backup comes from a newer version of Wordhall.")};
    }
    if (verdict == StoredFormat::Verdict::Damaged)
        return Problem{fileName, 0,
                       BackupText::tr("This is not a Wordhall backup, or it is damaged.")};
    const Problem cancelled{fileName, 0, Formats::tr("Reading was cancelled.")};
    if (progress && !progress(0))
        return cancelled;
    // What lies in this very folder, and so has no file name, means the same by every id.
    if (!fileName.isEmpty())
        resolveIdConflicts(storage, backup);
    for (Store* store : storage.stores()) {
        if (backup.contains(store->key()) &&
            !mergePart(*store, backup.value(store->key()).toObject(), progress))
            return cancelled;
    }
    if (storage.flush())
        return std::nullopt;
    return Problem{storage.folder(), 0, BackupText::tr("Not everything could be saved here.")};
}

} // namespace wordhall
