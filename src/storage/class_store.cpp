#include "storage/class_store.h"

#include "games/save_fields.h"
#include "storage/json_lists.h"
#include "storage/storage.h"

#include <algorithm>

namespace wordhall {
namespace {

bool isSoundClasses(const QJsonObject& json)
{
    return isListOf(json["classes"], [](const QJsonValue& group) {
        return isStorableId(group["id"].toString()) &&
               isListOf(group["pupils"], [](const QJsonValue& pupil) { return pupil.isString(); });
    });
}

/// The ids of players who have been merged become their present ones.
QList<SchoolClass> classesFromJson(const QJsonObject& json, const QList<Profile>& players)
{
    QHash<QString, QString> presentIds;
    for (const Profile& player : players) {
        for (const QString& id : player.allIds())
            presentIds.insert(id, player.id);
    }
    QList<SchoolClass> classes;
    for (const QJsonValue item : json["classes"].toArray()) {
        SchoolClass group{
            item["id"].toString(), item["title"].toString(), {}, item["pack"].toString()};
        for (const QString& id : savedStrings(item["pupils"]))
            group.pupils.append(presentIds.value(id, id));
        group.pupils.removeDuplicates();
        const QJsonObject senders = item["senders"].toObject();
        for (auto sender = senders.begin(); sender != senders.end(); ++sender)
            group.senders.insert(sender.key(),
                                 presentIds.value(sender->toString(), sender->toString()));
        classes.append(group);
    }
    return classes;
}

QJsonObject classToJson(const SchoolClass& group)
{
    QJsonObject senders;
    for (auto sender = group.senders.begin(); sender != group.senders.end(); ++sender)
        senders.insert(sender.key(), sender.value());
    return {{"id", group.id},
            {"title", group.title},
            {"pupils", QJsonArray::fromStringList(group.pupils)},
            {"pack", group.pack},
            {"senders", senders}};
}

SchoolClass& classWithId(QList<SchoolClass>& classes, const QString& id)
{
    const auto found = std::find_if(classes.begin(), classes.end(),
                                    [&id](const SchoolClass& group) { return group.id == id; });
    return found == classes.end() ? classes.emplace_back(SchoolClass{id}) : *found;
}

/// Returns the senders who were known to be this pupil.
QStringList takePupil(QList<SchoolClass>& classes, const QString& pupil)
{
    QStringList senders;
    for (SchoolClass& group : classes) {
        group.pupils.removeAll(pupil);
        for (const QString& sender : group.senders.keys(pupil)) {
            group.senders.remove(sender);
            senders.append(sender);
        }
    }
    return senders;
}

} // namespace

ClassStore::ClassStore(Storage& storage)
    : FileStore(storage, "classes", "classes.json", {"wordhall-classes", 1, isSoundClasses})
{
}

QList<SchoolClass> ClassStore::all()
{
    return classesFromJson(file().read(), storage().players().all());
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

void ClassStore::move(const QString& pupil, const QString& to)
{
    changeAll([pupil, to](QList<SchoolClass>& classes) {
        const QStringList senders = takePupil(classes, pupil);
        if (to.isEmpty())
            return;
        SchoolClass& group = classWithId(classes, to);
        group.pupils.append(pupil);
        for (const QString& sender : senders)
            group.senders.insert(sender, pupil);
    });
}

void ClassStore::remove(const QString& id)
{
    changeAll([id](QList<SchoolClass>& classes) {
        classes.removeIf([&id](const SchoolClass& group) { return group.id == id; });
    });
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
            group.pack = group.pack.isEmpty() ? arrival.pack : group.pack;
            for (const QString& pupil : arrival.pupils) {
                if (!seated.contains(pupil))
                    group.pupils.append(pupil);
            }
            for (auto sender = arrival.senders.begin(); sender != arrival.senders.end(); ++sender)
                group.senders.insert(sender.key(),
                                     group.senders.value(sender.key(), sender.value()));
        }
    });
}

void ClassStore::erasePlayer(const Profile& player)
{
    if (!all().isEmpty())
        move(player.id, {});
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
