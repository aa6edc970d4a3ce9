#pragma once

#include "learning/classroom/assignment.h"

namespace wordhall {

struct SchoolClass {
    QString id;
    QString title;
    /// The ids of the pupils' profiles.
    QStringList pupils;
    /// In the order they were set, so the last is this week's.
    QList<Assignment> assignments;
    /// For each sender of results, as the ids of their own computer go, the pupil they are.
    QMap<QString, QString> senders;
    /// Set until release 1.1's attempts have found their assignments: the pack that it had as this
    /// week's list, if any.
    std::optional<QString> earlierPack;

    Assignment* find(const QString& assignment);
    /// New pupils are set this week's list too.
    void admit(const QStringList& ids);
    /// Puts an assignment from elsewhere among these by its date, or joins it to its twin.
    void takeIn(const Assignment& arrival);

    bool operator==(const SchoolClass&) const = default;
};

} // namespace wordhall
