#include "session/pupil_work.h"

#include "games/catalogue.h"
#include "learning/classroom/class_report.h"

namespace wordhall {
namespace {

struct PupilWork {
    Q_DECLARE_TR_FUNCTIONS(PupilWork)
};

QList<SchoolClass> classesOf(Storage& storage, const Profile& player)
{
    QList<SchoolClass> classes = storage.classes().all();
    classes.removeIf(
        [&player](const SchoolClass& group) { return !group.pupils.contains(player.id); });
    return classes;
}

bool hasSittingLeft(Storage& storage, const Profile& player, const Assignment& set)
{
    const int allowed = set.sittingsFor(player.id);
    if (allowed == 0)
        return false;
    QList<ProgressEvent> events =
        storage.progress().reader(player).asLogged(modeFor(ModeInfo::Use::SpellingTest).toUtf8());
    events.removeIf([&set](const ProgressEvent& event) { return !set.holds(event); });
    return sittingsIn(events, 0).size() < allowed;
}

} // namespace

WordSource sourceOf(const Assignment& set)
{
    return {WordSource::Kind::Assignment, set.id(), set.list.language};
}

QList<Assignment> weeksListsOf(Storage& storage, const Profile& player)
{
    QList<Assignment> sets;
    for (const SchoolClass& group : classesOf(storage, player)) {
        if (const Assignment* set = group.listOf(player.id))
            sets.append(*set);
    }
    return sets;
}

QList<Assignment> testsOpenTo(Storage& storage, const Profile& player)
{
    QList<Assignment> sets;
    for (const SchoolClass& group : classesOf(storage, player))
        sets += group.assignments;
    sets.removeIf([&](const Assignment& set) { return !hasSittingLeft(storage, player, set); });
    return sets;
}

std::optional<Problem> testRefusal(Storage& storage, const Profile& player,
                                   const QString& assignment, bool hasBegun)
{
    const Assignment set = storage.classes().assignment(assignment).value_or(Assignment());
    if (set.sittingsFor(player.id) == 0)
        return Problem{.cause = PupilWork::tr("Your teacher has not opened this test.")};
    if (!hasBegun && !hasSittingLeft(storage, player, set))
        return Problem{.cause = PupilWork::tr("You have already taken this test.")};
    return std::nullopt;
}

std::optional<SavedGame> interruptedTest(Storage& storage, const Profile& player)
{
    for (const SavedGame& save : storage.saves().of(player)) {
        const WordSource& source = save.words.source;
        if (source.kind == WordSource::Kind::Assignment && save.standing == Standing::Underway &&
            findMode(save.mode).value_or(ModeInfo()).isTest() &&
            !testRefusal(storage, player, source.name, true))
            return save;
    }
    return std::nullopt;
}

} // namespace wordhall
