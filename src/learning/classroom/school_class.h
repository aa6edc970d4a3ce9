#pragma once

#include "learning/classroom/homework.h"

#include <QMap>

namespace wordhall {

struct SchoolClass {
    QString id;
    QString title;
    /// The ids of the pupils' profiles.
    QStringList pupils;
    /// The id of the pack that is this week's list.
    QString pack;
    /// For each sender of results, as the ids of their own computer go, the pupil they are.
    QMap<QString, QString> senders;

    bool operator==(const SchoolClass&) const = default;
};

/// Whose results these are, where that is beyond doubt: a sender who is known already, or the only
/// pupil of that name in the class that set the homework, unless someone else has sent theirs.
std::optional<QString> pupilBehind(const HomeworkResults& results,
                                   const QList<SchoolClass>& classes, const QList<Pupil>& everyone);

/// Whether two names differ at most in letter case and spacing.
bool isSameName(const QString& left, const QString& right);

} // namespace wordhall
