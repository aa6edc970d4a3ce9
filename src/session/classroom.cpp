#include "session/classroom.h"

#include "core/limits.h"
#include "core/wall_clock.h"
#include "formats/word_list_reader.h"
#include "learning/classroom/homework.h"

#include <QSet>

#include <algorithm>

namespace wordhall {
namespace {

const Preference<QString> chosenClass{"local/class", {}};
const Preference<QString> groupChoice{"local/group", {}};

} // namespace

Classroom Classroom::current(Storage& storage)
{
    const QList<SchoolClass> classes = storage.classes().all();
    for (const SchoolClass& group : classes) {
        if (group.id == storage.preferences().get(chosenClass))
            return {storage, group.id};
    }
    return {storage, classes.isEmpty() ? newId() : classes.first().id};
}

void Classroom::makeCurrent() const
{
    m_storage->preferences().set(chosenClass, m_id);
}

QString Classroom::chosenGroup() const
{
    const QString name = m_storage->preferences().get(groupChoice);
    return details().groupNames().contains(name) ? name : QString();
}

void Classroom::chooseGroup(const QString& name) const
{
    m_storage->preferences().set(groupChoice, name);
}

QString Classroom::titleOf(const SchoolClass& group)
{
    return group.title.isEmpty() ? tr("My class") : group.title;
}

void Classroom::rename(const QString& title) const
{
    store().change(m_id, [title](SchoolClass& group) { group.title = title.simplified(); });
}

QList<Profile> Classroom::members() const
{
    const QStringList listed = details().pupils;
    const QSet<QString> ids(listed.begin(), listed.end());
    QList<Profile> players = m_storage->players().all();
    players.removeIf([&ids](const Profile& player) { return !ids.contains(player.id); });
    return players;
}

QList<Pupil> Classroom::pupils(const QString& group) const
{
    QList<Pupil> all = labelled(members());
    all.removeIf([&group, groups = details().groups](const Pupil& pupil) {
        return !group.isEmpty() && groups.value(pupil.id) != group;
    });
    return all;
}

QList<Pupil> Classroom::pupilsOn(const Assignment& set, const QString& group) const
{
    QList<Pupil> all = pupils(group);
    all.removeIf([&set, own = details()](const Pupil& pupil) {
        const Assignment* week = own.listOf(pupil.id);
        return !week || week->id() != set.id();
    });
    return all;
}

void Classroom::Intake::takeAsTheSame(const Profile& namesake)
{
    if (newNames.removeOne(namesake.name))
        returningIds.append(namesake.id);
}

Classroom::Intake Classroom::planIntake(const QStringList& names, bool skipsPresent) const
{
    const QStringList listed = details().pupils;
    const QSet<QString> here(listed.begin(), listed.end());
    const QList<Profile> players = m_storage->players().all();
    QStringList present;
    for (const Profile& player : players) {
        if (here.contains(player.id))
            present.append(player.name);
    }
    Intake intake;
    for (const QString& typed : names) {
        const QString name = Profile::cleanName(typed);
        const bool isPresent = present.removeOne(name);
        intake.presentCount += int(isPresent);
        if (!name.isEmpty() && !(isPresent && skipsPresent))
            intake.newNames.append(name);
    }
    for (const Profile& player : players) {
        if (!here.contains(player.id) && intake.newNames.contains(player.name))
            intake.namesakes.append(player);
    }
    return intake;
}

QStringList Classroom::admit(const Intake& intake) const
{
    QStringList ids = intake.returningIds;
    for (const Profile& player : m_storage->players().add(intake.newNames))
        ids.append(player.id);
    store().change(m_id, [ids](SchoolClass& group) { group.admit(ids); });
    return ids;
}

void Classroom::setGroup(const QString& pupil, const QString& name) const
{
    store().change(m_id, [pupil, name](SchoolClass& group) {
        group.join(pupil, name);
        group.reseat();
    });
}

void Classroom::takeGroups(const NameList& list) const
{
    QHash<QString, QStringList> groupsOfName;
    for (qsizetype at = 0; at < list.groups.size(); ++at)
        groupsOfName[Profile::cleanName(list.names.at(at))].append(list.groups.at(at));
    QList<std::pair<QString, QString>> groups;
    // From the end, since a second Sam who is listed alone is the one who has just come.
    const QList<Profile> all = members();
    for (auto player = all.rbegin(); player != all.rend(); ++player) {
        if (QStringList& named = groupsOfName[player->name]; !named.isEmpty())
            groups.prepend({player->id, named.takeLast()});
    }
    store().change(m_id, [groups](SchoolClass& group) {
        for (const auto& [pupil, name] : groups)
            group.join(pupil, name);
        group.reseat();
    });
}

QList<Assignment> Classroom::thisWeeksLists(const QString& group) const
{
    const SchoolClass own = details();
    const QStringList groups = group.isEmpty() ? own.groupsInUse() : QStringList{group};
    QList<Assignment> lists;
    for (const QString& name : groups) {
        if (const Assignment* set = own.weekOf(name); set && !lists.contains(*set))
            lists.append(*set);
    }
    return lists;
}

bool Classroom::isUsed(const Assignment& set) const
{
    const QList<SavedGame> saves = m_storage->saves().ofEveryone();
    const auto isOnIt = [&set](const SavedGame& save) {
        return save.standing == Standing::Underway && save.words.source.key() == set.sourceKey();
    };
    // A pupil may have changed groups since.
    const QStringList everyone = set.pupils + details().pupils;
    const QSet<QString> pupils(everyone.begin(), everyone.end());
    const auto hasTried = [&](const Profile& player) {
        return pupils.contains(player.id) &&
               !m_storage->progress().reader(player).asLogged(set.sourceKey().toUtf8()).isEmpty();
    };
    return set.isSent || std::ranges::any_of(saves, isOnIt) ||
           std::ranges::any_of(m_storage->players().all(), hasTried);
}

std::optional<Problem> Classroom::refusalOf(const WordPack& words)
{
    const qsizetype count = cleanEntries(words.rows, words.language).size();
    if (count > 0 && count <= limits::wholeTest)
        return std::nullopt;
    return Problem{.cause =
                       tr("A week's list holds from 1 to %1 words, so that it can be tested whole.")
                           .arg(limits::wholeTest)};
}

std::optional<Problem> Classroom::setList(const WordPack& words, const QString& group) const
{
    if (std::optional<Problem> refusal = refusalOf(words))
        return refusal;
    const QList<Assignment> before = thisWeeksLists(group);
    if (before.size() == 1 && isSamePack(before.first().list, words))
        return std::nullopt;
    Assignment set{.list = words,
                   .from = wall_clock::today(),
                   .origin = m_storage->packs().import(words),
                   .group = group};
    set.list.id = homeworkId(m_id, newId().left(12));
    QStringList unused;
    for (const Assignment& old : before) {
        // An older one may have been tested on paper, with its marks still to come.
        if (set.isFor(old.group) && old.from.daysTo(set.from) < 4 && !isUsed(old))
            unused.append(old.id());
    }
    store().change(m_id, [set, unused](SchoolClass& own) {
        own.assignments.removeIf(
            [&unused](const Assignment& old) { return unused.contains(old.id()); });
        for (Assignment& old : own.assignments) {
            if (set.isFor(old.group))
                old.setTestOpen(false);
        }
        own.assignments.insert(
            std::ranges::find_if(std::as_const(own.assignments), &Assignment::isWaiting), set);
        own.reseat();
    });
    return std::nullopt;
}

void Classroom::followPack() const
{
    for (const Assignment& set : thisWeeksLists()) {
        const std::optional<WordPack> pack = m_storage->packs().pack(set.origin);
        if (!pack || isSamePack(*pack, set.list) || isUsed(set) || refusalOf(*pack))
            continue;
        store().changeAssignment(set.id(), [pack](Assignment& own) {
            own.list = {own.id(), pack->title, pack->language, pack->rows};
        });
    }
}

QDate Classroom::planStart(const QString& group) const
{
    return mondayOf(wall_clock::today()).addDays(thisWeeksLists(group).isEmpty() ? 0 : 7);
}

void Classroom::plan(const QList<PlannedWeek>& weeks) const
{
    const QList<Assignment> running = thisWeeksLists();
    QList<Assignment> sets;
    for (const PlannedWeek& week : weeks) {
        const auto isRunning = [&week](const Assignment& set) {
            return set.group == week.group && set.list.rows == week.list.rows &&
                   mondayOf(set.from) == mondayOf(week.from);
        };
        if (week.isOver() || std::ranges::any_of(running, isRunning))
            continue;
        sets.append({.list = week.list, .from = week.from, .group = week.group, .isPlanned = true});
        sets.last().list.id = homeworkId(m_id, newId().left(12));
    }
    store().change(m_id, [sets, weeks](SchoolClass& own) {
        own.assignments.removeIf(
            [&weeks](const Assignment& old) { return givesWayTo(old, weeks); });
        for (const Assignment& set : sets) {
            const auto isLater = [&set](const Assignment& other) {
                return other.isWaiting() && other.from > set.from;
            };
            own.assignments.insert(std::ranges::find_if(std::as_const(own.assignments), isLater),
                                   set);
        }
        own.reseat();
    });
}

void Classroom::shiftPlan(QDate from, int weeks) const
{
    store().change(m_id, [from, weeks](SchoolClass& own) {
        for (Assignment& set : own.assignments) {
            if (set.isWaiting() && set.from >= from)
                set.from = set.from.addDays(qint64(7) * weeks);
        }
    });
}

bool Classroom::hasUnusedList() const
{
    return std::ranges::any_of(thisWeeksLists(),
                               [this](const Assignment& set) { return !isUsed(set); });
}

void Classroom::dropPlannedWeek(QDate from) const
{
    if (from <= wall_clock::today()) {
        QList<Assignment> unused = thisWeeksLists();
        unused.removeIf([this](const Assignment& set) { return isUsed(set); });
        return store().change(m_id, [unused](SchoolClass& own) {
            own.assignments.removeIf(
                [&unused](const Assignment& set) { return unused.contains(set); });
        });
    }
    store().change(m_id, [from](SchoolClass& own) {
        own.assignments.removeIf(
            [from](const Assignment& set) { return set.isWaiting() && set.from == from; });
    });
    shiftPlan(from, -1);
}

QList<Pupil> labelled(const QList<Profile>& players)
{
    QList<Pupil> pupils;
    QHash<QString, int> bearers;
    for (const Profile& player : players) {
        const int place = ++bearers[player.label()];
        pupils.append({player.id, player.label() + (place > 1 ? QStringLiteral(" (%1)").arg(place)
                                                              : QString())});
    }
    return pupils;
}

QString nameWithClass(Storage& storage, const Profile& player)
{
    for (const SchoolClass& group : storage.classes().all()) {
        if (group.pupils.contains(player.id))
            return player.label() + " (" + Classroom::titleOf(group) + u')';
    }
    return player.label();
}

bool givesWayTo(const Assignment& set, const QList<PlannedWeek>& weeks)
{
    return set.isWaiting() && std::ranges::any_of(weeks, [&](const PlannedWeek& week) {
               return (week.group.isEmpty() || week.group == set.group) &&
                      set.from >= weeks.first().from.addDays(-3) &&
                      set.from < weeks.last().from.addDays(7);
           });
}

} // namespace wordhall
