#include "session/classroom.h"

#include "formats/word_list_reader.h"
#include "session/this_week.h"

#include <QSet>

#include <algorithm>

namespace wordhall {
namespace {

const Preference<QString> chosenClass{"local/class", {}};

} // namespace

Classroom Classroom::current(Storage& storage)
{
    const QList<SchoolClass> classes = storage.store<ClassStore>().all();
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
    const QStringList ids = details().pupils;
    QList<Profile> players = m_storage->players().all();
    players.removeIf([&ids](const Profile& player) { return !ids.contains(player.id); });
    return labelled(players);
}

Classroom::Intake Classroom::planIntake(const QStringList& names, bool skipsPresent) const
{
    const QStringList here = details().pupils;
    QStringList seated;
    for (const SchoolClass& group : store().all())
        seated += group.pupils;
    QList<Profile> unmatched = m_storage->players().all();
    const auto takeNamed = [&unmatched](const QString& name, const auto& isWanted) {
        const auto found =
            std::find_if(unmatched.begin(), unmatched.end(), [&](const Profile& player) {
                return player.name == name && isWanted(player.id);
            });
        return found == unmatched.end() ? QString()
                                        : unmatched.takeAt(found - unmatched.begin()).id;
    };
    Intake intake;
    for (const QString& typed : names) {
        const QString name = Profile::cleanName(typed);
        if (name.isEmpty())
            continue;
        const bool isPresent =
            !takeNamed(name, [&here](const QString& id) { return here.contains(id); }).isEmpty();
        intake.presentCount += int(isPresent);
        if (isPresent && skipsPresent)
            continue;
        const QString id =
            takeNamed(name, [&seated](const QString& known) { return !seated.contains(known); });
        if (id.isEmpty())
            intake.newNames.append(name);
        else
            intake.returningIds.append(id);
    }
    return intake;
}

QStringList Classroom::admit(const Intake& intake) const
{
    QStringList ids = intake.returningIds;
    for (const Profile& player : m_storage->players().add(intake.newNames))
        ids.append(player.id);
    store().change(m_id, [ids](SchoolClass& group) { group.pupils += ids; });
    pinFor(ids);
    return ids;
}

void Classroom::take(const QString& pupil) const
{
    store().move(pupil, m_id);
    pinFor({pupil});
}

std::optional<WordPack> Classroom::list() const
{
    return m_storage->packs().pack(details().pack);
}

void Classroom::setList(const WordPack& words) const
{
    const QString pack = m_storage->packs().import(words);
    store().change(m_id, [pack](SchoolClass& group) { group.pack = pack; });
    pinFor(details().pupils);
}

std::optional<WordPack> Classroom::homework() const
{
    const std::optional<WordPack> pack = list();
    if (!pack)
        return std::nullopt;
    return homeworkPack(m_id, pack->title, pack->language,
                        asPackRows(cleanEntries(pack->rows, pack->language).entries));
}

void Classroom::pinFor(const QStringList& pupils) const
{
    const std::optional<WordPack> pack = list();
    for (const Profile& player : m_storage->players().all()) {
        if (pack && pupils.contains(player.id) && player.get(player_setting::thisWeek) != pack->id)
            pinThisWeek(*m_storage, player, WordSource{WordSource::Kind::Pack, pack->id});
    }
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

std::function<ClassReport()> reportJob(Storage& storage, const QList<Pupil>& pupils,
                                       const QList<WordEntry>& words)
{
    QList<ProgressReader> logs;
    for (const Pupil& pupil : pupils)
        logs.append(storage.progress().reader(pupil.id));
    return [logs, pupils, words] {
        QSet<QString> wanted;
        for (const WordEntry& entry : words)
            wanted.insert(entry.word);
        QList<ProgressEvent> attempts;
        for (const ProgressReader& log : logs) {
            for (const ProgressEvent& event : log.events()) {
                if (wanted.contains(event.secret.word))
                    attempts.append(event);
            }
        }
        return ClassReport(pupils, words, attempts);
    };
}

} // namespace wordhall
