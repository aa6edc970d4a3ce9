#include "learning/classroom/school_class.h"

#include <algorithm>

namespace wordhall {

bool isSameName(const QString& left, const QString& right)
{
    const auto plain = [](const QString& name) {
        return name.simplified().normalized(QString::NormalizationForm_C).toCaseFolded();
    };
    return plain(left) == plain(right);
}

std::optional<QString> pupilBehind(const HomeworkResults& results,
                                   const QList<SchoolClass>& classes, const QList<Pupil>& everyone)
{
    const QString& sender = results.sender.id;
    for (const SchoolClass& group : classes) {
        if (group.pupils.contains(sender))
            return sender;
        if (group.pupils.contains(group.senders.value(sender)))
            return group.senders.value(sender);
    }
    const auto setter = std::find_if(classes.begin(), classes.end(), [&](const SchoolClass& group) {
        return group.id == classOfHomework(results.homework);
    });
    if (setter == classes.end())
        return std::nullopt;
    QStringList namesakes;
    for (const Pupil& pupil : everyone) {
        // "Sam" may be either of Sam and Sam Hill.
        const bool couldBe = isSameName(pupil.name, results.sender.name) ||
                             isSameName(pupil.name.section(u' ', 0, 0), results.sender.name);
        if (couldBe && setter->pupils.contains(pupil.id))
            namesakes.append(isSameName(pupil.name, results.sender.name) ? pupil.id : QString());
    }
    if (namesakes.size() != 1 || namesakes.first().isEmpty() ||
        !setter->senders.keys(namesakes.first()).isEmpty())
        return std::nullopt;
    return namesakes.first();
}

} // namespace wordhall
