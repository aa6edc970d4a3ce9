#include "session/classroom.h"

#include "core/limits.h"
#include "core/wall_clock.h"
#include "formats/word_list_reader.h"
#include "games/catalogue.h"
#include "learning/classroom/homework.h"

#include <QSet>

#include <algorithm>

namespace wordhall {
namespace {

const Preference<QString> chosenClass{"local/class", {}};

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

QString Classroom::titleOf(const SchoolClass& group)
{
    return group.title.isEmpty() ? tr("My class") : group.title;
}

void Classroom::rename(const QString& title) const
{
    store().change(m_id, [title](SchoolClass& group) { group.title = title.simplified(); });
}

QList<Pupil> Classroom::pupils() const
{
    const QStringList listed = details().pupils;
    const QSet<QString> ids(listed.begin(), listed.end());
    QList<Profile> players = m_storage->players().all();
    players.removeIf([&ids](const Profile& player) { return !ids.contains(player.id); });
    return labelled(players);
}

void Classroom::Intake::takeAsTheSame(const Profile& namesake)
{
    if (newNames.removeOne(namesake.name))
        returningIds.append(namesake.id);
}

Classroom::Intake Classroom::planIntake(const QStringList& names, bool skipsPresent) const
{
    const QStringList here = details().pupils;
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

std::optional<Assignment> Classroom::thisWeek() const
{
    const QList<Assignment> all = details().assignments;
    return all.isEmpty() ? std::nullopt : std::optional(all.last());
}

bool Classroom::isUsed(const Assignment& set) const
{
    const QList<SavedGame> saves = m_storage->saves().ofEveryone();
    const auto isOnIt = [&set](const SavedGame& save) {
        return save.standing == Standing::Underway && save.words.source.key() == set.sourceKey();
    };
    const auto hasTried = [&](const Profile& player) {
        return set.pupils.contains(player.id) &&
               !m_storage->progress().reader(player).asLogged(set.sourceKey().toUtf8()).isEmpty();
    };
    return set.isSent || std::ranges::any_of(saves, isOnIt) ||
           std::ranges::any_of(m_storage->players().all(), hasTried);
}

std::optional<Problem> Classroom::setList(const WordPack& words) const
{
    const qsizetype count = cleanEntries(words.rows, words.language).size();
    if (count == 0 || count > limits::wholeTest) {
        return Problem{
            .cause = tr("A week's list holds from 1 to %1 words, so that it can be tested whole.")
                         .arg(limits::wholeTest)};
    }
    const std::optional<Assignment> before = thisWeek();
    if (before && isSamePack(before->list, words))
        return std::nullopt;
    Assignment set{
        .list = words, .from = wall_clock::today(), .origin = m_storage->packs().import(words)};
    set.list.id = homeworkId(m_id, newId().left(12));
    const QString unused = before && !isUsed(*before) ? before->id() : QString();
    store().change(m_id, [set, unused](SchoolClass& group) {
        group.assignments.removeIf([&unused](const Assignment& old) { return old.id() == unused; });
        for (Assignment& old : group.assignments)
            old.setTestOpen(false);
        group.assignments.append(set);
        group.assignments.last().pupils = group.pupils;
    });
    return std::nullopt;
}

void Classroom::followPack() const
{
    const std::optional<Assignment> set = thisWeek();
    const std::optional<WordPack> pack = set ? m_storage->packs().pack(set->origin) : std::nullopt;
    if (pack && !isSamePack(*pack, set->list) && !isUsed(*set))
        setList(*pack);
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

} // namespace wordhall
