#include "learning/classroom/school_class.h"

#include <algorithm>

namespace wordhall {

Assignment* SchoolClass::find(const QString& assignment)
{
    const auto found =
        std::find_if(assignments.begin(), assignments.end(),
                     [&assignment](const Assignment& known) { return known.id() == assignment; });
    return found == assignments.end() ? nullptr : &*found;
}

void SchoolClass::admit(const QStringList& ids)
{
    (pupils += ids).removeDuplicates();
    if (!assignments.isEmpty())
        (assignments.last().pupils += ids).removeDuplicates();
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
