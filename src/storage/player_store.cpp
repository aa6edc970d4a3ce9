#include "storage/player_store.h"

#include "storage/json_lists.h"
#include "storage/release_1.h"
#include "storage/storage.h"

#include <QHash>

#include <algorithm>

namespace wordhall {
namespace {

bool isSoundPlayers(const QJsonObject& json)
{
    return isListOf(json["players"], [](const QJsonValue& player) {
        return isStorableId(player["id"].toString()) && player["name"].isString();
    });
}

QList<Profile> profilesFromJson(const QJsonObject& json)
{
    QList<Profile> players;
    for (const QJsonValue player : json["players"].toArray())
        players.append(Profile::fromJson(player));
    return players;
}

Profile* ownerOf(QList<Profile>& players, const QString& id)
{
    const auto found = std::find_if(players.begin(), players.end(),
                                    [&id](const Profile& player) { return player.owns(id); });
    return found == players.end() ? nullptr : &*found;
}

int leastUsedColour(const QList<Profile>& players)
{
    QList<int> uses(Profile::colourCount);
    for (const Profile& player : players)
        ++uses[player.colour];
    return int(std::min_element(uses.begin(), uses.end()) - uses.begin());
}

void takeMissingSettings(Profile& player, const Profile& other)
{
    for (const QString& key : other.settings.keys()) {
        if (!player.settings.contains(key))
            player.settings[key] = other.settings[key];
    }
}

/// A name identifies a player only where nobody else bears it, here or among the `arrivals`.
Profile* soleNamesake(QList<Profile>& players, const Profile& arrival,
                      const QList<Profile>& arrivals)
{
    const auto isNamesake = [&arrival](const Profile& other) { return other.name == arrival.name; };
    if (std::count_if(players.begin(), players.end(), isNamesake) != 1 ||
        std::count_if(arrivals.begin(), arrivals.end(), isNamesake) != 1)
        return nullptr;
    Profile* namesake = &*std::find_if(players.begin(), players.end(), isNamesake);
    const auto isThem = [namesake](const Profile& other) { return namesake->owns(other.id); };
    return std::any_of(arrivals.begin(), arrivals.end(), isThem) ? nullptr : namesake;
}

void admit(QList<Profile>& players, const Profile& arrival, const QList<Profile>& arrivals,
           const QString& spareId)
{
    Profile* player = ownerOf(players, arrival.id);
    if (!player)
        player = soleNamesake(players, arrival, arrivals);
    if (!player) {
        // An id made from a 1.0 name is the same on every computer, so it is only a former id.
        const bool isOld = release1::isPlayerId(arrival.id);
        players.append({isOld ? spareId : arrival.id, arrival.name,
                        isOld ? leastUsedColour(players) : arrival.colour});
        player = &players.last();
    }
    for (const QString& id : arrival.allIds()) {
        if (!ownerOf(players, id))
            player->formerIds.append(id);
    }
    if (player->name.isEmpty() && player->id == arrival.id)
        player->name = arrival.name;
    takeMissingSettings(*player, arrival);
}

} // namespace

PlayerStore::PlayerStore(Storage& storage)
    : FileStore(storage, "players", "players.json", {"wordhall-players", 1, isSoundPlayers})
{
}

QList<Profile> PlayerStore::all()
{
    return profilesFromJson(file().read());
}

std::optional<Profile> PlayerStore::find(const QString& id)
{
    QList<Profile> players = all();
    const Profile* player = ownerOf(players, id);
    return player ? std::optional(*player) : std::nullopt;
}

QString PlayerStore::presentId(const QString& id)
{
    return find(id).value_or(Profile{id}).id;
}

QList<Profile> PlayerStore::named(const QString& typed)
{
    const QString name = Profile::cleanName(typed);
    const QList<Profile> players = all();
    QList<Profile> found;
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const Profile& player : found.isEmpty() ? players : QList<Profile>()) {
            if (player.name.compare(name, sensitivity) == 0)
                found.append(player);
        }
    }
    return found;
}

Profile PlayerStore::current()
{
    const std::optional<Profile> chosen = find(storage().preferences().get(preference::playerId));
    return chosen ? *chosen : namedOrNew({});
}

void PlayerStore::choose(const Profile& player)
{
    keep(player);
    constexpr qsizetype recentCount = 8;
    Preferences& preferences = storage().preferences();
    QStringList recent = QStringList{player.id} + preferences.get(preference::recentPlayers);
    recent.removeDuplicates();
    preferences.set(preference::recentPlayers, recent.mid(0, recentCount));
    preferences.set(preference::playerId, player.id);
}

Profile PlayerStore::namedOrNew(const QString& typed)
{
    if (const QList<Profile> found = named(typed); !found.isEmpty())
        return found.first();
    const QString name = Profile::cleanName(typed);
    // Whoever had this id has since given a name.
    if (name.isEmpty() && find(m_unnamedId))
        m_unnamedId = newId();
    return {name.isEmpty() ? m_unnamedId : newId(), name, leastUsedColour(all())};
}

void PlayerStore::keep(const Profile& player)
{
    // Another program may have just stored the same new player under an id of its own.
    if (!find(player.id))
        change([player](QList<Profile>& players) { admit(players, player, {player}, {}); });
}

Profile PlayerStore::introduce(const QString& typed)
{
    Profile player = current();
    if (player.name.isEmpty() && named(typed).isEmpty()) {
        keep(player);
        rename(player.id, typed);
        player.name = Profile::cleanName(typed);
    } else if (player.name != Profile::cleanName(typed)) {
        player = namedOrNew(typed);
    }
    choose(player);
    return player;
}

QList<Profile> PlayerStore::add(const QStringList& names)
{
    QList<Profile> everyone = all();
    for (const QString& name : names)
        everyone.append({newId(), Profile::cleanName(name), leastUsedColour(everyone)});
    QList<Profile> added = everyone.last(names.size());
    change([added](QList<Profile>& players) { players += added; });
    return added;
}

void PlayerStore::rename(const QString& id, const QString& typed)
{
    // The player with no name is the current one only for as long as they have none.
    if (const Profile player = current(); player.id == id && player.name.isEmpty())
        choose(player);
    renameSeats(id, Profile::cleanName(typed));
    changePlayer(id, [name = Profile::cleanName(typed)](Profile& player) { player.name = name; });
}

void PlayerStore::renameSeats(const QString& id, const QString& name)
{
    const QString before = find(id).value_or(Profile()).name;
    if (!name.isEmpty() && named(before).size() == 1)
        storage().saves().renameSeats(before, name);
}

void PlayerStore::recoverLost()
{
    if (!all().isEmpty() || file().readProblem())
        return;
    QStringList ids = storage().progress().loggedPlayers() + storage().saves().filedPlayers();
    ids.removeDuplicates();
    ids.removeIf([](const QString& id) { return !isStorableId(id); });
    if (ids.isEmpty())
        return;
    QHash<QString, QString> names;
    for (const ScoreTable& table : storage().scores().tables()) {
        for (const ScoreEntry& entry : table.entries)
            names[entry.player] = Profile::cleanName(entry.name);
    }
    QJsonArray found;
    for (const QString& id : std::as_const(ids))
        found.append(
            Profile{id, names.value(id), int(found.size() % Profile::colourCount)}.toJson());
    merge({{"players", found}});
}

void PlayerStore::setColour(const QString& id, int colour)
{
    changePlayer(id, [colour](Profile& player) { player.colour = colour; });
}

void PlayerStore::storeSetting(const Profile& player, const QString& key, const QJsonValue& value)
{
    keep(player);
    changePlayer(player.id, [key, value](Profile& stored) { stored.settings[key] = value; });
}

void PlayerStore::mergePlayers(const QString& fromId, const QString& intoId)
{
    renameSeats(fromId, find(intoId).value_or(Profile()).name);
    change([fromId, intoId](QList<Profile>& players) {
        Profile* into = ownerOf(players, intoId);
        const Profile* from = ownerOf(players, fromId);
        if (!into || !from || into == from)
            return;
        into->formerIds += from->allIds();
        takeMissingSettings(*into, *from);
        players.removeAt(from - players.constData());
    });
}

void PlayerStore::merge(const QJsonObject& other)
{
    const QList<Profile> arrivals = profilesFromJson(other);
    // Made here, because a change that is waiting to be written is applied many times.
    QStringList spareIds(arrivals.size());
    std::generate(spareIds.begin(), spareIds.end(), newId);
    change([arrivals, spareIds](QList<Profile>& players) {
        for (qsizetype at = 0; at < arrivals.size(); ++at)
            admit(players, arrivals.at(at), arrivals, spareIds.at(at));
    });
}

void PlayerStore::erasePlayer(const Profile& player)
{
    change([id = player.id](QList<Profile>& players) {
        players.removeIf([&id](const Profile& known) { return known.id == id; });
    });
    m_unnamedId = newId();
}

void PlayerStore::change(const std::function<void(QList<Profile>&)>& edit)
{
    file().update([edit](QJsonObject& json) {
        QList<Profile> players = profilesFromJson(json);
        edit(players);
        QJsonArray items;
        for (const Profile& player : std::as_const(players))
            items.append(player.toJson());
        json["players"] = items;
    });
    emit storage().playersChanged();
}

void PlayerStore::changePlayer(const QString& id, const std::function<void(Profile&)>& edit)
{
    change([id, edit](QList<Profile>& players) {
        if (Profile* player = ownerOf(players, id))
            edit(*player);
    });
}

} // namespace wordhall
