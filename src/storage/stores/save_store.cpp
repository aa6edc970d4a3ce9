#include "storage/stores/save_store.h"

#include "storage/files/atomic_write.h"
#include "storage/files/json_lists.h"
#include "storage/migrations/release_1.h"
#include "storage/migrations/release_1_1_saves.h"
#include "storage/player_traces.h"
#include "storage/storage.h"

#include <QDir>
#include <QHash>

#include <algorithm>

namespace wordhall {
namespace {

bool isSoundSaves(const QJsonObject& json)
{
    return isListOf(json["games"], [](const QJsonValue& save) { return save.isObject(); });
}

StoredFormat saveFileFormat()
{
    return {"wordhall-save", 3,
            [](const QJsonObject& json) {
                return !json.contains("save") || SavedGame::fromJson(json["save"]);
            },
            [](QJsonObject& json, int) {
                if (json.contains("save"))
                    json["save"] = release11::migratedSave(json.value("save").toObject());
            }};
}

void migrateSaves(QJsonObject& json, int from)
{
    if (from == 1)
        return release1::migrateSaves(json, from);
    QJsonArray games;
    for (const QJsonValue save : json.value("games").toArray())
        games.append(save.isObject() ? release11::migratedSave(save.toObject()) : save);
    if (json.value("games").isArray())
        json["games"] = games;
}

QStringList listCopiesOf(const QList<SavedGame>& saves)
{
    QStringList ids;
    for (const SavedGame& save : saves)
        ids.append(save.words.copyId);
    ids.removeAll(QString());
    ids.removeDuplicates();
    return ids;
}

} // namespace

SaveStore::SaveStore(Storage& storage)
    : Store(storage, "saves", {"wordhall-saves", 3, isSoundSaves, migrateSaves}),
      m_folder(storage.folder() + "/saves/"), m_listCopies(storage.folder())
{
}

QString SaveStore::pathOf(const QString& playerId, const QString& id) const
{
    return m_folder + playerId + (SavedGame::isDailyId(id) ? "/daily/" : "/") + id + ".json";
}

StoredFile& SaveStore::fileAt(const QString& path)
{
    return m_files.try_emplace(path, path, saveFileFormat(), storage()).first->second;
}

QStringList SaveStore::filedPlayers() const
{
    QStringList ids = QDir(m_folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    for (const auto& [path, file] : m_files)
        ids.append(path.mid(m_folder.size()).section(u'/', 0, 0));
    ids.removeDuplicates();
    return ids;
}

QStringList SaveStore::pathsOf(const QStringList& playerIds, Depth depth) const
{
    QStringList folders;
    for (const QString& id : playerIds) {
        folders.append(m_folder + id + u'/');
        if (depth == Depth::Everything)
            folders.append(m_folder + id + "/daily/");
    }
    QStringList paths;
    for (const QString& folder : std::as_const(folders)) {
        // A copy stands in for its missing file.
        for (const QString& name : QDir(folder).entryList({"*.json", "*.json.bak"}, QDir::Files))
            paths.append(folder + name.section(u'.', 0, 1));
    }
    // A game that could not be written yet is only in memory.
    const QSet<QString> searched(folders.begin(), folders.end());
    for (const auto& [path, file] : m_files) {
        if (searched.contains(path.left(path.lastIndexOf(u'/') + 1)))
            paths.append(path);
    }
    paths.removeDuplicates();
    return paths;
}

std::optional<SavedGame> SaveStore::load(const QString& path)
{
    std::optional<SavedGame> save = SavedGame::fromJson(fileAt(path).read().value("save"));
    if (!save || m_removed.contains(path))
        return std::nullopt;
    if (WordSource& source = save->words.source; source.kind == WordSource::Kind::Missed)
        source.name = storage().players().presentId(source.name);
    // Playing on from a file that was copied by hand would overwrite its original.
    return pathOf(save->player, save->id) == path ? save : std::nullopt;
}

QList<SavedGame> SaveStore::loadAll(const QStringList& playerIds, Depth depth)
{
    QList<SavedGame> saves;
    for (const QString& path : pathsOf(playerIds, depth)) {
        if (const std::optional<SavedGame> save = load(path))
            saves.append(*save);
    }
    std::sort(saves.begin(), saves.end(), [](const SavedGame& left, const SavedGame& right) {
        return std::tie(left.time, left.id) > std::tie(right.time, right.id);
    });
    return saves;
}

QList<SavedGame> SaveStore::of(const Profile& player)
{
    return loadAll(player.allIds(), Depth::WithoutDailies);
}

QList<SavedGame> SaveStore::ofEveryone()
{
    return loadAll(filedPlayers(), Depth::WithoutDailies);
}

std::optional<SavedGame> SaveStore::find(const Profile& player, const QString& id)
{
    std::optional<SavedGame> furthest;
    for (const QString& playerId : isStorableId(id) ? player.allIds() : QStringList()) {
        const std::optional<SavedGame> save = load(pathOf(playerId, id));
        if (save && (!furthest || save->standing > furthest->standing))
            furthest = save;
    }
    return furthest;
}

void SaveStore::store(const SavedGame& save)
{
    m_removed.remove(pathOf(save.player, save.id));
    fileAt(pathOf(save.player, save.id)).replace({{"save", save.toJson()}});
}

void SaveStore::remove(const SavedGame& save)
{
    m_removed.insert(pathOf(save.player, save.id));
    storage().writes().post([this] { return [this] { flush(); }; });
}

void SaveStore::tieSeats(const Profile& player)
{
    if (!player.name.isEmpty() && storage().players().named(player.name).size() == 1)
        changeStates([&player](const QJsonObject& state) {
            return release11::withSeatsOf(state, player.name, player.id);
        });
}

void SaveStore::changeStates(const std::function<QJsonObject(const QJsonObject&)>& change)
{
    for (SavedGame save : ofEveryone()) {
        if (const QJsonObject before = std::exchange(save.state, change(save.state));
            before != save.state)
            store(save);
    }
}

void SaveStore::setAside(const SavedGame& save)
{
    const QString path = pathOf(save.player, save.id);
    QFile::rename(path, unusedPath(path + ".damaged-game"));
    remove(save);
}

void SaveStore::pruneListCopies()
{
    const QStringList paths = pathsOf(filedPlayers(), Depth::WithoutDailies);
    // A save that cannot be read today may still need its words.
    if (std::none_of(paths.begin(), paths.end(),
                     [this](const QString& path) { return fileAt(path).readProblem(); }) &&
        !storage().upgradeProblem())
        m_listCopies.prune(listCopiesOf(ofEveryone()));
}

Store::Contents SaveStore::contents()
{
    Contents contents;
    for (const QString& path : pathsOf(filedPlayers(), Depth::Everything)) {
        if (!contents.problem)
            contents.problem = fileAt(path).readProblem();
    }
    const QList<SavedGame> saves = loadAll(filedPlayers(), Depth::Everything);
    QJsonArray games;
    for (SavedGame save : saves) {
        save.player = storage().players().presentId(save.player);
        games.append(save.toJson());
    }
    QJsonArray lists;
    for (const QString& id : listCopiesOf(saves))
        lists.append(QString::fromUtf8(m_listCopies.bytesOf(id)));
    contents.json = {{"games", games}, {"lists", lists}};
    return contents;
}

void SaveStore::merge(const QJsonObject& other)
{
    for (const auto& list : other["lists"].toArray()) {
        const QByteArray bytes = list.toString().toUtf8();
        if (ListCopies::parse(bytes))
            m_listCopies.keepBytes(bytes);
    }
    QHash<QString, QSet<QString>> endedGames;
    for (const QJsonValue json : other["games"].toArray()) {
        const std::optional<SavedGame> save = SavedGame::fromJson(json);
        if (!save)
            continue;
        if (!endedGames.contains(save->player))
            endedGames[save->player] = storage().progress().reader(save->player).endedGames();
        // Bringing back a game that has ended since would undo its last moves.
        const bool isInPlay =
            save->standing == Standing::Underway || save->standing == Standing::Unplayed;
        if (!isInPlay || !endedGames[save->player].contains(save->resultId))
            mergeSave(*save,
                      storage().players().find(save->player).value_or(Profile{save->player}));
    }
}

void SaveStore::mergeSave(SavedGame save, const Profile& player)
{
    const std::optional<SavedGame> here = find(player, save.id);
    if (!here)
        return store(save);
    if (here->continues(save) || here->standing == Standing::Over)
        return;
    if (save.continues(*here) || here->standing == Standing::Unplayed ||
        (save.day.isValid() && save.standing == Standing::Over)) {
        save.player = here->player;
        store(save);
    } else if (!save.day.isValid()) {
        // Both were played on after the backup was made, so they are now two games.
        save.id = save.resultId = idFromText(save.id + QString::number(save.time));
        if (!storage().progress().reader(player.id).endedGames().contains(save.resultId))
            mergeSave(save, player);
    }
}

bool SaveStore::flush()
{
    bool written = true;
    for (auto& [path, file] : m_files)
        written = file.flush() && written;
    if (m_removed.isEmpty())
        return written;
    if (!written || !storage().scores().flush() || !storage().progress().flush())
        return false;
    for (const QString& path : std::exchange(m_removed, {}))
        fileAt(path).remove();
    return true;
}

void SaveStore::erasePlayer(const Profile& player)
{
    std::erase_if(m_files, [this, &player](const auto& file) {
        return player.owns(file.first.mid(m_folder.size()).section(u'/', 0, 0));
    });
    m_removed.removeIf([this](const QString& path) { return !m_files.contains(path); });
    for (const QString& id : player.allIds())
        QDir(m_folder + id).removeRecursively();
    // They may also have a seat at another player's table.
    tieSeats(player);
    changeStates([&player](const QJsonObject& state) {
        return withoutIds(state, player.allIds()).toObject();
    });
    pruneListCopies();
}

} // namespace wordhall
