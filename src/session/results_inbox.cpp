#include "session/results_inbox.h"

#include "learning/classroom/results_file.h"
#include "storage/migrations/release_1_1.h"

#include <QFileInfo>

#include <algorithm>

namespace wordhall {

ResultsInbox::ResultsInbox(Storage& storage, const QStringList& paths) : m_storage(storage)
{
    for (const QString& path : paths) {
        const Result<HomeworkResults> results = readResultsFile(path);
        if (!results) {
            m_problems.append(results.problem());
            continue;
        }
        const Letter letter{path, *results, classThatSet(results->homework)};
        if (letter.classId.isEmpty())
            m_problems.append({path, 0, tr("No class on this computer set this homework.")});
        else if (const std::optional<QString> pupil = knownOwner(letter))
            file(letter, *pupil);
        else
            m_waiting.append(letter);
    }
}

QString ResultsInbox::classThatSet(const QString& homework)
{
    QList<SchoolClass> classes = m_storage.classes().all();
    for (SchoolClass& group : classes) {
        if (group.find(homework))
            return group.id;
    }
    // Release 1.1 kept no note of an earlier week's list that nobody had tried yet.
    for (const SchoolClass& group : std::as_const(classes)) {
        for (const WordPack& pack : m_storage.packs().packs()) {
            if (release11::homeworkIdOf(group.id, pack) != homework)
                continue;
            m_storage.classes().change(
                group.id, [set = release11::assignmentOf(group, pack)](SchoolClass& own) {
                    own.assignments.insert(std::max<qsizetype>(0, own.assignments.size() - 1), set);
                });
            return group.id;
        }
    }
    return {};
}

std::optional<QString> ResultsInbox::knownOwner(const Letter& letter) const
{
    SchoolClass group = m_storage.classes().find(letter.classId);
    const QStringList pupils = group.pupils + group.find(letter.results.homework)->pupils;
    const ProgressEvent first = letter.results.attempts.value(0);
    const QString& sender = letter.results.sender.id;
    std::optional<QString> owner;
    for (const Profile& player : m_storage.players().all()) {
        if (!pupils.contains(player.id))
            continue;
        // Whoever has the file's attempts already must get the rest, or two would have them.
        if (!first.id.isEmpty() &&
            std::ranges::count(m_storage.progress().reader(player).asLogged(first.id.toUtf8()),
                               first.id, &ProgressEvent::id) > 0)
            return player.id;
        if (player.owns(sender) || group.senders.value(sender) == player.id)
            owner = player.id;
    }
    return owner;
}

QList<Pupil> ResultsInbox::candidates() const
{
    const auto firstName = [](const QString& name) {
        return name.simplified().section(u' ', 0, 0).toCaseFolded();
    };
    QList<Pupil> pupils = Classroom(m_storage, question()->classId).pupils();
    std::stable_partition(pupils.begin(), pupils.end(), [&](const Pupil& pupil) {
        return firstName(pupil.name) == firstName(question()->results.sender.name);
    });
    return pupils;
}

void ResultsInbox::answer(const Pupil& pupil)
{
    const QString sender = question()->results.sender.id;
    const QString id = pupil.id.isEmpty()
                           ? Classroom(m_storage, question()->classId).admit({{pupil.name}}).first()
                           : pupil.id;
    m_storage.classes().setSender(sender, id);
    m_waiting.removeIf([&](const Letter& letter) {
        if (letter.results.sender.id == sender)
            file(letter, id);
        return letter.results.sender.id == sender;
    });
}

void ResultsInbox::skip()
{
    m_problems.append({m_waiting.takeFirst().path, 0, tr("Skipped.")});
}

void ResultsInbox::file(const Letter& letter, const QString& pupil)
{
    const Assignment set =
        m_storage.classes().assignment(letter.results.homework).value_or(Assignment());
    const int added = m_storage.progress().addNew(letter.results.eventsFor(pupil, set.sourceKey()));
    Classroom(m_storage, letter.classId).makeCurrent();
    m_lastAssignment = set.id();
    m_newAttempts += added;
    m_filedCount += int(added > 0);
    if (added == 0)
        m_problems.append({letter.path, 0, tr("Nothing in it was new.")});
}

QString ResultsInbox::summary() const
{
    constexpr int mostExplained = 3;
    QStringList lines;
    QStringList others;
    for (Problem problem : m_problems) {
        problem.file = QFileInfo(problem.file).fileName();
        if (lines.size() < mostExplained)
            lines.append(problem.message());
        else
            others.append(problem.file);
    }
    if (!others.isEmpty())
        lines.append(tr("Also not taken in: %1").arg(others.join(", ")));
    if (m_filedCount > 0) {
        lines.prepend(tr("%n results file(s) read.", nullptr, m_filedCount) + u' ' +
                      tr("%n new attempt(s).", nullptr, m_newAttempts));
    }
    return lines.join(u'\n');
}

QList<FiledHomework> FiledHomework::of(Storage& storage, const Assignment& set,
                                       const QString& pupil)
{
    QMap<QString, FiledHomework> bySender;
    for (const ProgressEvent& event : storage.progress().reader(pupil).asLogged()) {
        if (set.holds(event) && kindOf(event) == AttemptKind::Homework)
            bySender[event.senderId].attempts.append(event);
    }
    return bySender.values();
}

void FiledHomework::moveTo(Storage& storage, const QString& pupil) const
{
    const ProgressEvent& first = attempts.first();
    QStringList senders{first.senderId};
    // Release 1.1 did not log which of the pupil's senders it was.
    for (const SchoolClass& group :
         first.senderId.isEmpty() ? storage.classes().all() : QList<SchoolClass>())
        senders += group.senders.keys(first.player);
    for (const QString& sender : std::as_const(senders))
        storage.classes().setSender(sender, {});
    if (const std::optional<Profile> receiver = storage.players().find(pupil))
        storage.progress().give(attempts, *receiver);
    else
        storage.progress().withdraw(attempts);
}

} // namespace wordhall
