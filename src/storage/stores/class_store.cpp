#include "storage/stores/class_store.h"

#include "games/shared/save_fields.h"
#include "storage/files/json_lists.h"
#include "storage/migrations/release_1_1.h"
#include "storage/player_traces.h"
#include "storage/storage.h"

#include <algorithm>

namespace wordhall {
namespace {

bool isSoundClasses(const QJsonObject& json)
{
    const auto isSoundAssignment = [](const QJsonValue& set) {
        return set["list"]["id"].isString() && bool(packFromJson(set["list"].toObject()));
    };
    return isListOf(json["classes"], [&](const QJsonValue& group) {
        return isStorableId(group["id"].toString()) &&
               isListOf(group["assignments"], isSoundAssignment) &&
               isListOf(group["pupils"], [](const QJsonValue& pupil) { return pupil.isString(); });
    });
}

/// Turns the ids of players who have been merged into their present ones.
class PresentIds {
public:
    explicit PresentIds(const QList<Profile>& players)
    {
        for (const Profile& player : players) {
            for (const QString& id : player.formerIds)
                m_ids.insert(id, player.id);
        }
    }

    QString of(const QString& id) const { return m_ids.value(id, id); }
    QStringList ofAll(const QJsonValue& json) const
    {
        QStringList ids;
        for (const QString& id : savedStrings(json))
            ids.append(of(id));
        ids.removeDuplicates();
        return ids;
    }

private:
    QHash<QString, QString> m_ids;
};

Assignment assignmentFromJson(const QJsonValue& json, const PresentIds& ids)
{
    const QStringList earlier = savedStrings(json["earlierSittings"]);
    Assignment set{.list = *packFromJson(json["list"].toObject()),
                   .from = QDate::fromString(json["from"].toString(), Qt::ISODate),
                   .pupils = ids.ofAll(json["pupils"]),
                   .origin = json["origin"].toString(),
                   .isTestOpen = json["testOpen"].toBool(),
                   .isSent = json["sent"].toBool(),
                   .earlierSittings = {earlier.begin(), earlier.end()},
                   .group = json["group"].toString(),
                   .isPlanned = json["planned"].toBool()};
    const QJsonObject sittings = json["sittings"].toObject();
    for (const QString& pupil : sittings.keys())
        set.sittingsAllowed.insert(ids.of(pupil), savedNumber(sittings[pupil]));
    return set;
}

QJsonObject assignmentToJson(const Assignment& set)
{
    QJsonObject sittings;
    for (const auto& [pupil, count] : set.sittingsAllowed.asKeyValueRange())
        sittings[pupil] = count;
    QStringList earlier = set.earlierSittings.values();
    earlier.sort();
    return {{"list", packToJson(set.list)},
            {"from", set.from.toString(Qt::ISODate)},
            {"pupils", QJsonArray::fromStringList(set.pupils)},
            {"origin", set.origin},
            {"testOpen", set.isTestOpen},
            {"sent", set.isSent},
            {"group", set.group},
            {"planned", set.isPlanned},
            {"sittings", sittings},
            {"earlierSittings", QJsonArray::fromStringList(earlier)}};
}

QList<SchoolClass> classesFromJson(const QJsonObject& json, const QList<Profile>& players)
{
    const PresentIds ids(players);
    QList<SchoolClass> classes;
    for (const QJsonValue item : json["classes"].toArray()) {
        SchoolClass group{item["id"].toString(), item["title"].toString(),
                          ids.ofAll(item["pupils"])};
        for (const QJsonValue set : item["assignments"].toArray())
            group.assignments.append(assignmentFromJson(set, ids));
        const QJsonObject senders = item["senders"].toObject();
        for (const QString& sender : senders.keys())
            group.senders.insert(sender, ids.of(senders[sender].toString()));
        const QJsonObject groups = item["groups"].toObject();
        for (const QString& pupil : groups.keys())
            group.groups.insert(ids.of(pupil), groups[pupil].toString());
        // Only version 1 has this key.
        if (item["pack"].isString())
            group.earlierPack = item["pack"].toString();
        classes.append(group);
    }
    return classes;
}

QJsonObject classToJson(const SchoolClass& group)
{
    QJsonObject senders;
    for (const auto& [sender, pupil] : group.senders.asKeyValueRange())
        senders.insert(sender, pupil);
    QJsonObject groups;
    for (const auto& [pupil, name] : group.groups.asKeyValueRange())
        groups.insert(pupil, name);
    QJsonArray assignments;
    for (const Assignment& set : group.assignments)
        assignments.append(assignmentToJson(set));
    QJsonObject json{{"id", group.id},
                     {"title", group.title},
                     {"pupils", QJsonArray::fromStringList(group.pupils)},
                     {"assignments", assignments},
                     {"groups", groups},
                     {"senders", senders}};
    if (group.earlierPack)
        json["pack"] = *group.earlierPack;
    return json;
}

SchoolClass& classWithId(QList<SchoolClass>& classes, const QString& id)
{
    const auto found = std::find_if(classes.begin(), classes.end(),
                                    [&id](const SchoolClass& group) { return group.id == id; });
    return found == classes.end() ? classes.emplace_back(SchoolClass{id}) : *found;
}

} // namespace

ClassStore::ClassStore(Storage& storage)
    : FileStore(storage, "classes", "classes.json", {"wordhall-classes", 2, isSoundClasses})
{
}

QList<SchoolClass> ClassStore::all()
{
    const QJsonObject json = file().read();
    const QList<Profile> players = storage().players().all();
    if (json != m_json || players != m_players)
        m_classes = classesFromJson(m_json = json, m_players = players);
    return m_classes;
}

bool ClassStore::isEmpty()
{
    // Classes that cannot be read just now still have pupils.
    return file().read().value("classes").toArray().isEmpty() &&
           !(QFile::exists(file().path()) && file().readProblem());
}

SchoolClass ClassStore::find(const QString& id)
{
    QList<SchoolClass> classes = all();
    return classWithId(classes, id);
}

void ClassStore::change(const QString& id, const std::function<void(SchoolClass&)>& edit)
{
    changeAll([id, edit](QList<SchoolClass>& classes) { edit(classWithId(classes, id)); });
}

std::optional<Assignment> ClassStore::assignment(const QString& id)
{
    for (const SchoolClass& group : all()) {
        if (const auto set = std::ranges::find(group.assignments, id, &Assignment::id);
            set != group.assignments.end())
            return *set;
    }
    return std::nullopt;
}

void ClassStore::changeAssignment(const QString& id, const std::function<void(Assignment&)>& edit)
{
    changeAll([id, edit](QList<SchoolClass>& classes) {
        for (SchoolClass& group : classes) {
            if (Assignment* set = group.find(id))
                edit(*set);
        }
    });
}

void ClassStore::move(const QString& pupil, const QString& from, const QString& to)
{
    changeAll([pupil, from, to](QList<SchoolClass>& classes) {
        SchoolClass& left = classWithId(classes, from);
        left.pupils.removeAll(pupil);
        left.groups.remove(pupil);
        left.reseat();
        if (!to.isEmpty())
            classWithId(classes, to).admit({pupil});
    });
}

void ClassStore::setSender(const QString& sender, const QString& pupil)
{
    changeAll([sender, pupil](QList<SchoolClass>& classes) {
        for (SchoolClass& group : classes) {
            group.senders.remove(sender);
            if (group.pupils.contains(pupil) && sender != pupil)
                group.senders.insert(sender, pupil);
        }
    });
}

void ClassStore::sortEarlierAttempts()
{
    const QJsonArray stored = file().read().value("classes").toArray();
    if (std::none_of(stored.begin(), stored.end(),
                     [](const QJsonValue& group) { return group["pack"].isString(); }))
        return;
    const QList<WordPack> packs = storage().packs().packs();
    for (const SchoolClass& group : all()) {
        if (!group.earlierPack)
            continue;
        QList<ProgressEvent> events;
        for (const QString& pupil : group.pupils)
            events += storage().progress().reader(pupil).asLogged();
        change(group.id,
               [sorted = release11::assignmentsOf(group, packs, events)](SchoolClass& own) {
                   const bool isFirstTime = own.assignments.isEmpty();
                   for (const Assignment& set : isFirstTime ? QList<Assignment>() : sorted)
                       own.takeIn(set);
                   if (isFirstTime)
                       own.assignments = sorted;
                   own.earlierPack.reset();
               });
    }
}

void ClassStore::remove(const QString& id)
{
    changeAll([id](QList<SchoolClass>& classes) {
        classes.removeIf([&id](const SchoolClass& group) { return group.id == id; });
    });
    if (isEmpty())
        storage().pin().clear();
}

void ClassStore::merge(const QJsonObject& other)
{
    const QList<SchoolClass> arrivals = classesFromJson(other, storage().players().all());
    if (arrivals.isEmpty())
        return;
    changeAll([arrivals](QList<SchoolClass>& classes) {
        QStringList seated;
        for (const SchoolClass& group : std::as_const(classes))
            seated += group.pupils;
        for (const SchoolClass& arrival : arrivals) {
            SchoolClass& group = classWithId(classes, arrival.id);
            group.title = group.title.isEmpty() ? arrival.title : group.title;
            group.earlierPack = group.earlierPack ? group.earlierPack : arrival.earlierPack;
            if (group.assignments.isEmpty())
                group.assignments = arrival.assignments;
            for (const Assignment& set : arrival.assignments)
                group.takeIn(set);
            for (const QString& pupil : arrival.pupils) {
                if (seated.contains(pupil))
                    continue;
                group.pupils.append(pupil);
                if (arrival.groups.contains(pupil))
                    group.groups.insert(pupil, arrival.groups.value(pupil));
            }
            for (auto sender = arrival.senders.begin(); sender != arrival.senders.end(); ++sender)
                group.senders.insert(sender.key(),
                                     group.senders.value(sender.key(), sender.value()));
        }
    });
    sortEarlierAttempts();
}

void ClassStore::erasePlayer(const Profile& player)
{
    if (!isEmpty())
        file().update([ids = player.allIds()](QJsonObject& json) {
            json = withoutIds(json, ids).toObject();
        });
}

void ClassStore::changeAll(const std::function<void(QList<SchoolClass>&)>& edit)
{
    file().update([edit, players = storage().players().all()](QJsonObject& json) {
        QList<SchoolClass> classes = classesFromJson(json, players);
        edit(classes);
        QJsonArray items;
        for (const SchoolClass& group : std::as_const(classes))
            items.append(classToJson(group));
        json["classes"] = items;
    });
}

} // namespace wordhall
