#include "storage/backup/backup.h"

#include "core/limits.h"
#include "formats/text/json_object.h"
#include "formats/text_decoder.h"
#include "storage/backup/backup_conflicts.h"
#include "storage/files/atomic_write.h"
#include "storage/migrations/release_1.h"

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

} // namespace

std::optional<Problem> writeBackup(Storage& storage, const QString& path, BackupScope scope)
{
    if (holdsSomethingElse(path, R"("wordhall-backup")"))
        return Problem{path, 0,
                       BackupText::tr("This is not a Wordhall backup, so it was not replaced.")};
    std::optional<Problem> problem = storage.upgradeProblem();
    QJsonObject backup;
    for (Store* store : storage.stores()) {
        const Store::Contents contents = store->contents();
        backup[store->key()] = store->format().stamped(contents.json);
        problem = problem ? problem : contents.problem;
    }
    if (problem && scope == BackupScope::Everything) {
        problem->cause +=
            u' ' + BackupText::tr("No backup was made, since it would be incomplete.");
        return problem;
    }
    return writeUserFile(path, QJsonDocument(backupFormat().stamped(backup)).toJson(),
                         Readers::Owner);
}

std::optional<Problem> restoreBackup(Storage& storage, const QString& path)
{
    // Room for several saved games on lists of the largest size.
    const Result<QByteArray> bytes = readFileBytes(path, 10 * limits::wordFileBytes);
    return bytes ? restoreBackup(storage, *bytes, path) : bytes.problem();
}

std::optional<Problem> restoreBackup(Storage& storage, const QByteArray& bytes,
                                     const QString& fileName)
{
    const Result<QJsonObject> json = parseJsonObject(bytes, fileName);
    const QJsonObject backup = json ? *json : QJsonObject();
    // Every release writes scores into its backups.
    const bool isWhole =
        backup["scores"].isObject() || backup["version"].toInt() > backupFormat().version;
    return mergeBackup(storage, isWhole ? backup : QJsonObject(), fileName);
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

std::optional<Problem> mergeBackup(Storage& storage, QJsonObject backup, const QString& fileName)
{
    const StoredFormat::Verdict verdict = upgradeBackup(storage, backup);
    if (verdict == StoredFormat::Verdict::Newer) {
        return Problem{fileName, 0,
                       BackupText::tr("This backup comes from a newer version of Wordhall.")};
    }
    if (verdict == StoredFormat::Verdict::Damaged)
        return Problem{fileName, 0,
                       BackupText::tr("This is not a Wordhall backup, or it is damaged.")};
    // What lies in this very folder, and so has no file name, means the same by every id.
    if (!fileName.isEmpty())
        resolveIdConflicts(storage, backup);
    for (Store* store : storage.stores()) {
        if (backup.contains(store->key()))
            store->merge(backup.value(store->key()).toObject());
    }
    if (storage.flush())
        return std::nullopt;
    return Problem{storage.folder(), 0, BackupText::tr("Not everything could be saved here.")};
}

} // namespace wordhall
