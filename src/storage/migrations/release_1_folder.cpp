#include "storage/migrations/release_1_folder.h"

#include "storage/backup/backup.h"
#include "storage/files/atomic_write.h"
#include "storage/files/json_lists.h"
#include "storage/migrations/release_1.h"
#include "storage/player_traces.h"

#include <QDirIterator>
#include <QJsonDocument>

namespace wordhall::release1 {
namespace {

QJsonObject jsonInFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object()
                                          : QJsonObject();
}

/// The 1.0 files that have no place in today's folder.
class RetiredFiles {
public:
    explicit RetiredFiles(Storage& storage) : m_storage(storage) {}

    /// Empty if there is no such file.
    QJsonObject read(const QString& name, const StoredFormat& format)
    {
        const QString path = m_storage.folder() + u'/' + name;
        if (!QFile::exists(path) && !QFile::exists(path + ".bak"))
            return {};
        StoredFile file(path, format, m_storage);
        const QJsonObject json = file.read();
        if (const std::optional<Problem> unread = file.readProblem()) {
            problem = unread;
            return {};
        }
        m_names.append(name);
        return format.stamped(json);
    }

    bool isEmpty() const { return m_names.isEmpty(); }

    void moveAside() const
    {
        for (const QString& name : m_names) {
            const QString from = m_storage.folder() + u'/' + name;
            const QString to = StoredFile::keptFolder(m_storage.folder(), 1) + u'/' + name;
            makePrivateFolder(StoredFile::keptFolder(m_storage.folder(), 1));
            makePrivateFolder(QFileInfo(to).path());
            for (const char* suffix : {".bak", ""})
                QFile::rename(from + suffix, unusedPath(to + suffix));
        }
    }

    std::optional<Problem> problem;

private:
    Storage& m_storage;
    QStringList m_names;
};

bool isSoundOldProgress(const QJsonObject& json)
{
    return isListOf(json["events"], [](const QJsonValue& event) {
        return event["id"].isString() && event["player"].isString();
    });
}

QJsonObject readSlots(const QString& folder, RetiredFiles& retired)
{
    const StoredFormat format{"wordhall-save", 1, [](const QJsonObject& json) {
                                  return json["save"].isObject() || !json.contains("save");
                              }};
    QJsonObject saves;
    for (const QString& name : QDir(folder + "/saves").entryList({"*.json"}, QDir::Files)) {
        const QJsonObject save = retired.read("saves/" + name, format).value("save").toObject();
        if (!save.isEmpty())
            saves[QFileInfo(name).completeBaseName()] = save;
    }
    return saves;
}

/// Scores are migrated where they lie, but their names must become profiles first.
QJsonObject readOldScores(Storage& storage)
{
    for (const char* name : {"/scores.json", "/scores.json.bak"}) {
        const QJsonObject json = jsonInFile(storage.folder() + name);
        if (QJsonObject upgraded = json;
            storage.scores().format().upgrade(upgraded) != StoredFormat::Verdict::Damaged)
            return json["version"] == 1 ? json : QJsonObject();
    }
    return {};
}

QJsonValue withoutPlayer(const QJsonValue& json, const Profile& player)
{
    const auto isTheirs = [&player](const QJsonValue& name) {
        return name.isString() && player.owns(playerId(name.toString()));
    };
    const auto namesTheirWords = [&player](const QString& key) {
        return player.owns(missedWordsOwner(sourceKey(key)));
    };
    if (json.isArray()) {
        QJsonArray items;
        for (const QJsonValue item : json.toArray()) {
            const bool isRecord = item["id"].isString();
            if (!(isRecord && (isTheirs(item["player"]) || isTheirs(item["name"]))) &&
                !namesTheirWords(item["source"].toString()))
                items.append(withoutPlayer(item, player));
        }
        return items;
    }
    if (!json.isObject())
        return json;
    QJsonObject kept;
    for (const QString& key : json.toObject().keys()) {
        if (!namesTheirWords(key) && !(key == u"save" && isTheirs(json[key]["player"])))
            kept[key] = withoutPlayer(json[key], player);
    }
    return kept;
}

} // namespace

std::optional<Problem> upgradeFolder(Storage& storage)
{
    RetiredFiles retired(storage);
    QJsonObject backup{{"saves", readSlots(storage.folder(), retired)}};
    const QJsonObject progress =
        retired.read("progress.json", {"wordhall-progress", 1, isSoundOldProgress});
    if (!progress.isEmpty())
        backup["progress"] = progress;

    const QString chosen = storage.preferences().get(playerSetting);
    const bool isChoiceNew =
        !chosen.isEmpty() && storage.preferences().get(preference::playerId).isEmpty();
    if (isChoiceNew)
        backup["preferences"] = QJsonObject{{playerSetting.key, chosen}};
    const QJsonObject scores =
        QFile::exists(storage.folder() + "/players.json") ? QJsonObject() : readOldScores(storage);
    if (!scores.isEmpty())
        backup["scores"] = scores;
    if (retired.isEmpty() && scores.isEmpty() && !isChoiceNew)
        return retired.problem;

    if (!mergeBackup(storage, StoredFormat{"wordhall-backup", 1}.stamped(backup), {}))
        retired.moveAside();
    return retired.problem;
}

void eraseFromKeptFiles(const QString& folder, const Profile& player)
{
    for (QDirIterator each(StoredFile::keptFolder(folder, 1), QDir::Files,
                           QDirIterator::Subdirectories);
         each.hasNext();) {
        const QString path = each.next();
        const QJsonObject json = jsonInFile(path);
        const QJsonObject rest =
            withNameReplaced(withoutIds(withoutPlayer(json, player), player.allIds()), player.name,
                             standInFor(player))
                .toObject();
        if (rest != json)
            writeAtomically(path, *StoredEncoding::json().encode(rest, path));
    }
}

} // namespace wordhall::release1
