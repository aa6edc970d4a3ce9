#include "storage/backup.h"

#include "core/limits.h"
#include "storage/atomic_write.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace wordhall {
namespace {

const StoredFormat backupFormat{"wordhall-backup", 1,
                                [](const QJsonObject& json) { return json["scores"].isObject(); }};

QMap<QString, StoredFile*> backedUpFiles(Storage& storage)
{
    return {{"scores", &storage.scores().file()},
            {"progress", &storage.progress().file()},
            {"packs", &storage.packs().file()},
            {"myWords", &storage.myWords().file()},
            {"decks", &storage.decks().file()}};
}

QJsonObject stamped(QJsonObject json, const StoredFormat& format)
{
    json["format"] = format.name;
    json["version"] = format.version;
    return json;
}

StoredFormat::Verdict judgeBackup(Storage& storage, const QJsonObject& json)
{
    if (json["format"] != backupFormat.name)
        return StoredFormat::Verdict::Damaged;
    StoredFormat::Verdict verdict = backupFormat.judge(json);
    const QMap<QString, StoredFile*> files = backedUpFiles(storage);
    for (const auto& [key, file] : files.asKeyValueRange()) {
        if (verdict == StoredFormat::Verdict::Sound)
            verdict = file->format().judge(json[key].toObject());
    }
    return verdict;
}

void restoreSaves(Storage& storage, const QJsonObject& json)
{
    for (const auto& list : json["lists"].toArray()) {
        const QByteArray bytes = list.toString().toUtf8();
        if (ListCopies::parse(bytes))
            storage.listCopies().keepBytes(bytes);
    }
    const QJsonObject saves = json["saves"].toObject();
    for (const QString& slot : saves.keys()) {
        const QJsonObject save = saves[slot].toObject();
        // Bringing back a game that has ended since would undo its last guesses.
        const bool isOutdated = !save["state"]["over"].toBool() &&
                                storage.progress().find(save["id"].toString()).has_value();
        // A game in progress here is worth more than an older one.
        if (SaveStore::isSlotName(slot) && !save.isEmpty() && !isOutdated &&
            storage.saves().load(slot).isEmpty())
            storage.saves().store(slot, save);
    }
}

} // namespace

std::optional<Problem> writeBackup(Storage& storage, const QString& path)
{
    QJsonArray lists;
    for (const QString& id : storage.listCopiesInUse())
        lists.append(QString::fromUtf8(storage.listCopies().bytesOf(id)));
    QJsonObject json{{"saves", storage.saves().all()},
                     {"lists", lists},
                     {"preferences", storage.preferences().toJson()}};
    const QMap<QString, StoredFile*> files = backedUpFiles(storage);
    for (const auto& [key, file] : files.asKeyValueRange())
        json[key] = stamped(file->read(), file->format());
    return writeAtomically(path, QJsonDocument(stamped(json, backupFormat)).toJson());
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
    QJsonDocument document = QJsonDocument::fromJson(bytes);
    if (document.isNull()) {
        // An editor may have saved it in another encoding.
        if (const Result<DecodedText> decoded = decodeText(bytes, fileName))
            document = QJsonDocument::fromJson(decoded->text.toUtf8());
    }
    const QJsonObject json = document.object();
    const StoredFormat::Verdict verdict = judgeBackup(storage, json);
    if (verdict == StoredFormat::Verdict::Newer) {
        return Problem{fileName, 0,
                       QCoreApplication::translate(
                           "Backup", "This backup comes from a newer version of Wordhall.")};
    }
    if (verdict == StoredFormat::Verdict::Damaged) {
        return Problem{fileName, 0,
                       QCoreApplication::translate(
                           "Backup", "This is not a Wordhall backup, or it is damaged.")};
    }
    storage.scores().merge(json["scores"].toObject());
    storage.progress().merge(json["progress"].toObject());
    storage.packs().merge(json["packs"].toObject());
    storage.myWords().merge(json["myWords"].toObject());
    storage.decks().merge(json["decks"].toObject());
    restoreSaves(storage, json);
    storage.preferences().merge(json["preferences"].toObject());
    if (storage.flush())
        return std::nullopt;
    return Problem{storage.folder(), 0,
                   QCoreApplication::translate("Backup", "Not everything could be saved here.")};
}

} // namespace wordhall
