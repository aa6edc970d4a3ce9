#include "storage/stores/player_store.h"

#include "games/shared/save_fields.h"
#include "storage/files/json_lists.h"
#include "storage/migrations/release_1.h"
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

RemovedPlayers removedFromJson(const QJsonObject& json)
{
    const QStringList hashes = savedStrings(json["removed"]);
    return {{hashes.begin(), hashes.end()}};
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

void addRemoved(QJsonObject& json, const QStringList& hashes)
{
    QStringList all = savedStrings(json.value("removed")) + hashes;
    all.removeDuplicates();
    if (!all.isEmpty())
        json["removed"] = QJsonArray::fromStringList(all);
}

/// Joins the arrival to whoever has one of their ids, and else adds them.
void admit(QList<Profile>& players, const Profile& arrival, const QString& spareId)
{
    Profile* player = nullptr;
    for (const QString& id : arrival.allIds())
        player = player ? player : ownerOf(players, id);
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
    if (const QJsonObject json = file().read(); json != m_json) {
        m_json = json;
        m_players = profilesFromJson(json);
        m_places.clear();
        for (qsizetype place = m_players.size() - 1; place >= 0; --place) {
            for (const QString& id : m_players.at(place).allIds())
                m_places.insert(id, place);
        }
    }
    return m_players;
}

std::optional<Profile> PlayerStore::find(const QString& id)
{
    const QList<Profile> players = all();
    return m_places.contains(id) ? std::optional(players.at(m_places.value(id))) : std::nullopt;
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

std::optional<Problem> PlayerStore::ambiguityOf(const QString& typed)
{
    if (Profile::cleanName(typed).isEmpty() || named(typed).size() < 2)
        return std::nullopt;
    return Problem{.cause = tr("More than one player is called “%1”.").arg(typed)};
}

RemovedPlayers PlayerStore::removed()
{
    return removedFromJson(file().read());
}

Profile PlayerStore::current()
{
    const std::optional<Profile> chosen = find(storage().preferences().get(preference::playerId));
    return chosen ? *chosen : namedOrNew({});
}

void PlayerStore::choose(const Profile& player)
{
    storage().pin().lock();
    if (!keep(player))
        return;
    constexpr qsizetype recentCount = 8;
    Preferences& preferences = storage().preferences();
    QStringList recent = QStringList{player.id} + preferences.get(preference::recentPlayers);
    recent.removeDuplicates();
    preferences.set(preference::recentPlayers, recent.mid(0, recentCount));
    preferences.set(preference::playerId, player.id);
}

Profile PlayerStore::namedOrNew(const QString& typed)
{
    if (std::optional<Profile> byId = typed.isEmpty() ? std::nullopt : find(typed))
        return *byId;
    if (const QList<Profile> found = named(typed); !found.isEmpty())
        return found.first();
    const QString name = Profile::cleanName(typed);
    // Whoever had this id has since given a name, or been removed.
    if (name.isEmpty() && (find(m_unnamedId) || removed().contains(m_unnamedId)))
        m_unnamedId = newId();
    return {name.isEmpty() ? m_unnamedId : newId(), name, leastUsedColour(all())};
}

bool PlayerStore::keep(const Profile& player)
{
    if (find(player.id))
        return true;
    if (removed().contains(player.id))
        return false;
    change([player](QList<Profile>& players) {
        // The same name was typed as new in two programs at once, and both have made it an id.
        Profile arrival = player;
        const auto twin = std::ranges::find(players, player.name, &Profile::name);
        if (std::ranges::count(players, player.name, &Profile::name) == 1)
            arrival.formerIds.append(twin->id);
        admit(players, arrival, {});
    });
    return true;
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
    if (const Profile player = current(); player.id == id && player.name.isEmpty() && keep(player))
        storage().preferences().set(preference::playerId, id);
    storage().saves().tieSeats(find(id).value_or(Profile()));
    changePlayer(id, [name = Profile::cleanName(typed)](Profile& player) { player.name = name; });
}

void PlayerStore::recoverLost()
{
    if (!all().isEmpty() || file().readProblem())
        return;
    QStringList ids = storage().progress().loggedPlayers() + storage().saves().filedPlayers();
    ids.removeDuplicates();
    ids.removeIf(
        [gone = removed()](const QString& id) { return !isStorableId(id) || gone.contains(id); });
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
    storage().saves().tieSeats(find(fromId).value_or(Profile()));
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
            admit(players, arrivals.at(at), spareIds.at(at));
    });
    // A restore removes nobody, but an older backup must not bring anyone back later.
    RemovedPlayers gone = removedFromJson(other);
    for (const Profile& player : gone.isEmpty() ? QList<Profile>() : all()) {
        for (const QString& id : player.allIds())
            gone.hashes.remove(idFromText(id));
    }
    if (!gone.isEmpty())
        file().update([gone](QJsonObject& json) { addRemoved(json, gone.hashes.values()); });
}

void PlayerStore::erasePlayer(const Profile& player)
{
    QStringList hashes;
    for (const QString& id : player.allIds())
        hashes.append(idFromText(id));
    change([](QList<Profile>&) {}, hashes);
}

void PlayerStore::change(const std::function<void(QList<Profile>&)>& edit,
                         const QStringList& removedHashes)
{
    file().update([edit, removedHashes](QJsonObject& json) {
        addRemoved(json, removedHashes);
        QList<Profile> players = profilesFromJson(json);
        edit(players);
        players.removeIf([gone = removedFromJson(json)](const Profile& player) {
            return gone.contains(player.id);
        });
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
