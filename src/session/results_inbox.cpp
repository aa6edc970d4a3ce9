#include "session/results_inbox.h"

#include "learning/classroom/results_file.h"

#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace wordhall {

ResultsInbox::ResultsInbox(Storage& storage, const QStringList& paths) : m_storage(storage)
{
    for (const QString& path : paths) {
        if (const Result<HomeworkResults> results = readResultsFile(path))
            m_waiting.append({path, *results});
        else
            m_problems.append(results.problem());
    }
    fileCertainOnes();
}

void ResultsInbox::fileCertainOnes()
{
    QList<Pupil> everyone;
    for (const Profile& player : m_storage.players().all())
        everyone.append({player.id, player.name});
    const QList<Letter> letters = std::exchange(m_waiting, {});
    for (const Letter& letter : letters) {
        // Where two senders give one name, the name settles nothing.
        HomeworkResults evidence = letter.results;
        if (std::any_of(letters.begin(), letters.end(), [&letter](const Letter& other) {
                return other.results.sender.id != letter.results.sender.id &&
                       isSameName(other.results.sender.name, letter.results.sender.name);
            }))
            evidence.homework.clear();
        if (const std::optional<QString> pupil =
                pupilBehind(evidence, m_storage.store<ClassStore>().all(), everyone))
            file(letter, *pupil);
        else
            m_waiting.append(letter);
    }
}

Classroom ResultsInbox::classOf(const Letter& letter) const
{
    for (const SchoolClass& group : m_storage.store<ClassStore>().all()) {
        if (group.id == classOfHomework(letter.results.homework))
            return {m_storage, group.id};
    }
    return Classroom::current(m_storage);
}

QList<Pupil> ResultsInbox::candidates() const
{
    const Classroom own = classOf(*question());
    QList<Pupil> pupils = own.pupils();
    const QString givenName = question()->results.sender.name.section(u' ', 0, 0);
    std::stable_partition(pupils.begin(), pupils.end(), [&givenName](const Pupil& pupil) {
        return isSameName(pupil.name.section(u' ', 0, 0), givenName);
    });
    for (const SchoolClass& group : m_storage.store<ClassStore>().all()) {
        for (const Pupil& pupil :
             group.id == own.id() ? QList<Pupil>() : Classroom(m_storage, group.id).pupils())
            pupils.append({pupil.id, pupil.name + " · " + Classroom::titleOf(group)});
    }
    return pupils;
}

void ResultsInbox::answer(const Pupil& pupil)
{
    const QString sender = question()->results.sender.id;
    const QString id =
        pupil.id.isEmpty() ? classOf(*question()).admit({{pupil.name}}).first() : pupil.id;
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
    auto& classes = m_storage.store<ClassStore>();
    const QString sender = letter.results.sender.id;
    for (const SchoolClass& group : classes.all()) {
        if (!group.pupils.contains(pupil))
            continue;
        if (sender != pupil && group.senders.value(sender) != pupil)
            classes.change(group.id,
                           [sender, pupil](SchoolClass& own) { own.senders[sender] = pupil; });
        Classroom(m_storage, group.id).makeCurrent();
    }
    m_newAttempts += m_storage.progress().addNew(letter.results.eventsFor(pupil));
    ++m_filedCount;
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
    if (hasFiledAny()) {
        lines.prepend(tr("%n results file(s) read.", nullptr, m_filedCount) + u' ' +
                      (m_newAttempts == 0 ? tr("Nothing in them was new.")
                                          : tr("%n new attempt(s).", nullptr, m_newAttempts)));
    }
    return lines.join(u'\n');
}

} // namespace wordhall
