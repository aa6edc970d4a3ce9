#include "storage/backup_conflicts.h"

#include "storage/json_lists.h"
#include "storage/release_1.h"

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

void separateUnnamedPlayer(Storage& storage, QJsonObject& backup)
{
    const QString shared = release1::playerId({});
    const std::optional<Profile> owner = storage.players().find(shared);
    if (!owner || owner->name.isEmpty() ||
        indexOfId(backup.value("players")["players"].toArray(), shared) < 0)
        return;
    QSet<QString> known;
    for (const ProgressEvent& event : storage.progress().events(owner->id))
        known.insert(event.id);
    for (const SavedGame& save : storage.saves().of(*owner))
        known.insert(save.resultId);
    QStringList theirs;
    for (const QJsonValue event : backup.value("progress")["events"].toArray()) {
        if (event["player"] == shared)
            theirs.append(event["id"].toString());
    }
    for (const QJsonValue save : backup.value("saves")["games"].toArray()) {
        if (save["player"] == shared)
            theirs.append(save["resultId"].toString());
    }
    if (std::any_of(theirs.begin(), theirs.end(),
                    [&known](const QString& id) { return known.contains(id); }))
        return;
    const QString own = idFromText(shared + theirs.value(0));
    const auto rewrite = [&](QString text) { return text.replace(shared, own); };
    backup = rewritten(backup, rewrite).toObject();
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
    separateUnnamedPlayer(storage, backup);
    separateWordFiles(storage, backup);
    joinEqualPacks(storage, backup);
}

} // namespace wordhall
