#include "learning/classroom/school_class.h"

#include "core/limits.h"

#include <algorithm>

namespace wordhall {

Assignment* SchoolClass::find(const QString& assignment)
{
    const auto found =
        std::find_if(assignments.begin(), assignments.end(),
                     [&assignment](const Assignment& known) { return known.id() == assignment; });
    return found == assignments.end() ? nullptr : &*found;
}

QStringList SchoolClass::groupNames() const
{
    QStringList names;
    for (const QString& pupil : pupils)
        names.append(groups.value(pupil));
    names.removeDuplicates();
    names.removeAll(QString());
    names.sort();
    return names;
}

QStringList SchoolClass::groupsInUse() const
{
    const bool hasUngrouped = std::ranges::any_of(
        pupils, [this](const QString& pupil) { return groups.value(pupil).isEmpty(); });
    return groupNames() + QStringList(int(hasUngrouped || pupils.isEmpty()));
}

void SchoolClass::join(const QString& pupil, const QString& group)
{
    const QString name = group.simplified().left(limits::playerNameLength);
    const auto known = std::ranges::find_if(std::as_const(groups), [&name](const QString& other) {
        return other.compare(name, Qt::CaseInsensitive) == 0;
    });
    groups.insert(pupil, known == groups.cend() ? name : QString(*known));
}

const Assignment* SchoolClass::weekOf(const QString& group) const
{
    const auto latest =
        std::find_if(assignments.rbegin(), assignments.rend(), [&group](const Assignment& set) {
            return !set.isWaiting() && set.isFor(group);
        });
    return latest == assignments.rend() ? nullptr : &*latest;
}

void SchoolClass::admit(const QStringList& ids)
{
    (pupils += ids).removeDuplicates();
    reseat();
}

void SchoolClass::reseat()
{
    const QSet<QString> present(pupils.begin(), pupils.end());
    for (Assignment& set : assignments) {
        if (!set.isWaiting() && &set != weekOf(set.group))
            continue;
        // Whoever has left the class stays on a list that has begun, for the sake of their marks.
        set.pupils.removeIf([&](const QString& pupil) {
            if (!present.contains(pupil))
                return set.isWaiting();
            const Assignment* own = listOf(pupil);
            const bool isReplaced =
                !set.isWaiting() && own && own != &set && mondayOf(own->from) == mondayOf(set.from);
            return isReplaced || !set.isFor(groups.value(pupil));
        });
        for (const QString& pupil : std::as_const(pupils)) {
            if (set.isWaiting() ? set.isFor(groups.value(pupil)) : &set == listOf(pupil))
                set.pupils.append(pupil);
        }
        set.pupils.removeDuplicates();
    }
}

void SchoolClass::takeIn(const Assignment& arrival)
{
    if (Assignment* twin = find(arrival.id())) {
        (twin->pupils += arrival.pupils).removeDuplicates();
        twin->earlierSittings += arrival.earlierSittings;
        twin->isSent = twin->isSent || arrival.isSent;
        return;
    }
    const auto isLater = [&arrival](const Assignment& known) { return known.from > arrival.from; };
    assignments.insert(std::find_if(assignments.cbegin(), assignments.cend(), isLater), arrival);
}

} // namespace wordhall
