#include "storage/backup/backup_conflicts.h"

#include "storage/files/json_lists.h"
#include "storage/migrations/release_1.h"
#include "storage/player_traces.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace wordhall {
namespace {

using TextRewrite = std::function<QString(const QString&)>;

/// Rewrites every key and string.
QJsonValue rewritten(const QJsonValue& json, const TextRewrite& rewrite)
{
    if (json.isString())
        return rewrite(json.toString());
    if (json.isArray()) {
        QJsonArray items;
        for (const QJsonValue item : json.toArray())
            items.append(rewritten(item, rewrite));
        return items;
    }
    if (!json.isObject())
        return json;
    const QJsonObject before = json.toObject();
    QJsonObject after;
    for (const QString& key : before.keys())
        after[rewrite(key)] = rewritten(before[key], rewrite);
    return after;
}

/// Edits each object of the list `list` in the backup's part `key`, if it has that part.
void editItems(QJsonObject& backup, const QString& key, const QString& list,
               const std::function<void(QJsonObject&)>& edit)
{
    if (!backup.contains(key))
        return;
    QJsonObject part = backup.value(key).toObject();
    QJsonArray items;
    for (const QJsonValue json : part.value(list).toArray()) {
        QJsonObject item = json.toObject();
        edit(item);
        items.append(item);
    }
    part[list] = items;
    backup[key] = part;
}

QList<Profile> playersIn(const QJsonObject& backup)
{
    QList<Profile> players;
    for (const QJsonValue json : backup.value("players")["players"].toArray())
        players.append(Profile::fromJson(json));
    return players;
}

/// The ids of the games and rounds that a backup holds of a player.
QStringList playedIn(const QJsonObject& backup, const Profile& player)
{
    QStringList ids;
    const auto gather = [&](const QJsonValue& list, const char* idKey) {
        for (const QJsonValue item : list.toArray()) {
            if (player.owns(item["player"].toString()))
                ids.append(item[idKey].toString());
        }
    };
    gather(backup.value("progress")["events"], "id");
    gather(backup.value("saves")["games"], "resultId");
    for (const QJsonValue table : backup.value("scores")["tables"].toArray())
        gather(table["entries"], "id");
    return ids;
}

QSet<QString> playedHere(Storage& storage, const Profile& player)
{
    QSet<QString> ids;
    for (const ProgressEvent& event : storage.progress().reader(player).asLogged())
        ids.insert(event.id);
    for (const SavedGame& save : storage.saves().of(player)) {
        if (save.standing != Standing::Unplayed)
            ids.insert(save.resultId);
    }
    for (const ScoreTable& table : storage.scores().tables()) {
        for (const ScoreEntry& entry : table.entries) {
            if (entry.player == player.id)
                ids.insert(entry.id);
        }
    }
    return ids;
}

void leaveOutRemovedPlayers(Storage& storage, QJsonObject& backup)
{
    const RemovedPlayers removed = storage.players().removed();
    const QList<Profile> arrivals = playersIn(backup);
    for (const Profile& arrival : arrivals) {
        const auto isGone = [&](const QString& id) {
            return removed.contains(id) && (id == arrival.id || !release1::isPlayerId(id));
        };
        if (std::ranges::none_of(arrival.allIds(), isGone) || storage.players().find(arrival.id))
            continue;
        backup = withoutIds(backup, arrival.allIds()).toObject();
        if (std::ranges::count(arrivals, arrival.name, &Profile::name) == 1)
            backup["saves"] =
                withNameReplaced(backup.value("saves"), arrival.name, standInFor(arrival));
        storage.tell(Storage::tr("%1 was removed from this computer, and was not restored.")
                         .arg(arrival.label()));
    }
}

/// Release 1.0's ids were made from names, so only a game in common shows that two are one.
void separateNamesakes(Storage& storage, QJsonObject& backup)
{
    for (const Profile& arrival : playersIn(backup)) {
        for (const QString& shared : arrival.allIds()) {
            const std::optional<Profile> owner =
                release1::isPlayerId(shared) ? storage.players().find(shared) : std::nullopt;
            if (!owner || (shared != arrival.id && owner->owns(arrival.id)))
                continue;
            const QSet<QString> known = playedHere(storage, *owner);
            const QStringList theirs = playedIn(backup, arrival);
            if (theirs.isEmpty() || std::ranges::any_of(theirs, [&known](const QString& id) {
                    return known.contains(id);
                }))
                continue;
            const QString own = idFromText(shared + theirs.first());
            backup = rewritten(backup, [&](QString text) {
                         return text.replace(shared, own);
                     }).toObject();
        }
    }
}

/// A profile that was only set up here, as on a new computer, becomes its one namesake's.
void takeOverUnplayedNamesakes(Storage& storage, QJsonObject& backup)
{
    const QList<Profile> here = storage.players().all();
    const QList<Profile> arrivals = playersIn(backup);
    const auto isAmong = [](const Profile& player, const QList<Profile>& others) {
        return std::ranges::any_of(others, [&player](const Profile& other) {
            return other.owns(player.id) || player.owns(other.id);
        });
    };
    editItems(backup, "players", "players", [&](QJsonObject& json) {
        Profile arrival = Profile::fromJson(json);
        if (std::ranges::count(here, arrival.name, &Profile::name) != 1 ||
            std::ranges::count(arrivals, arrival.name, &Profile::name) != 1 ||
            isAmong(arrival, here))
            return;
        const Profile& namesake = *std::ranges::find(here, arrival.name, &Profile::name);
        if (isAmong(namesake, arrivals) || !playedHere(storage, namesake).isEmpty())
            return;
        arrival.formerIds.append(namesake.id);
        json = arrival.toJson();
    });
}

bool isAnotherFile(const QJsonValue& here, const QJsonValue& arrival)
{
    const QJsonArray sketch = here["sketch"].toArray();
    const QJsonArray other = arrival["sketch"].toArray();
    const auto isShared = [&other](const QJsonValue& hash) { return other.contains(hash); };
    return here["path"] != arrival["path"] && !sketch.isEmpty() && !other.isEmpty() &&
           2 * std::count_if(sketch.begin(), sketch.end(), isShared) <=
               std::max(sketch.size(), other.size());
}

void renameWordFile(QJsonObject& backup, const QString& id, const QString& fresh)
{
    // A deck's key has more before it, and a category's has more after it.
    const QRegularExpression key("(?:\\A|\\|)file:(" + QRegularExpression::escape(id) +
                                 ")(?:\\z| ▸ )");
    const auto rewrite = [&](QString text) {
        const QRegularExpressionMatch match = key.match(text);
        return match.hasMatch() ? text.replace(match.capturedStart(1), id.size(), fresh) : text;
    };
    backup = rewritten(backup, rewrite).toObject();
    editItems(backup, "saves", "games", [&](QJsonObject& json) {
        std::optional<SavedGame> save = SavedGame::fromJson(json);
        if (save && save->words.source.key().contains(key)) {
            save->words.source.fileId = fresh;
            json = save->toJson();
        }
    });
}

void separateWordFiles(Storage& storage, QJsonObject& backup)
{
    const QJsonArray here = storage.store<WordFileStore>().contents().json.value("files").toArray();
    QJsonObject part = backup.value("wordFiles").toObject();
    QJsonArray arrivals = part.value("files").toArray();
    for (qsizetype at = 0; at < arrivals.size(); ++at) {
        QJsonObject file = arrivals.at(at).toObject();
        const auto isTakenHere = [&](const QString& id) {
            const qsizetype place = indexOfId(here, id);
            return place >= 0 && isAnotherFile(here.at(place), file);
        };
        const QString id = file.value("id").toString();
        if (!isTakenHere(id))
            continue;
        const QString name = QFileInfo(file.value("path").toString()).fileName();
        const QString fresh = unusedName(name, [&](const QString& other) {
            return isTakenHere(other) || indexOfId(arrivals, other) >= 0;
        });
        renameWordFile(backup, id, fresh);
        file["id"] = fresh;
        arrivals[at] = file;
        part["files"] = arrivals;
        backup["wordFiles"] = part;
    }
}

void repointThisWeek(QJsonObject& backup, const QString& from, const QString& to)
{
    editItems(backup, "classes", "classes", [&](QJsonObject& group) {
        if (group.value("pack") == from)
            group["pack"] = to;
    });
    editItems(backup, "players", "players", [&](QJsonObject& player) {
        QJsonObject settings = player.value("settings").toObject();
        if (settings.value(player_setting::thisWeek.key) == from) {
            settings[player_setting::thisWeek.key] = to;
            player["settings"] = settings;
        }
    });
}

void joinEqualPacks(Storage& storage, QJsonObject& backup)
{
    QList<WordPack> packs = storage.packs().packs();
    for (const QJsonValue json : backup.value("packs")["packs"].toArray()) {
        const WordPack arrival = *packFromJson(json.toObject());
        const auto isItself = [&arrival](const WordPack& known) { return known.id == arrival.id; };
        const auto isEqual = [&arrival](const WordPack& known) {
            return isSamePack(known, arrival);
        };
        if (std::any_of(packs.begin(), packs.end(), isItself))
            continue;
        if (const auto equal = std::find_if(packs.begin(), packs.end(), isEqual);
            equal != packs.end())
            repointThisWeek(backup, arrival.id, equal->id);
        else
            packs.append(arrival);
    }
}

} // namespace

void resolveIdConflicts(Storage& storage, QJsonObject& backup)
{
    leaveOutRemovedPlayers(storage, backup);
    separateNamesakes(storage, backup);
    takeOverUnplayedNamesakes(storage, backup);
    separateWordFiles(storage, backup);
    joinEqualPacks(storage, backup);
}

} // namespace wordhall
