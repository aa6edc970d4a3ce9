#pragma once

#include "learning/classroom/assignment.h"

namespace wordhall {

struct SchoolClass {
    QString id;
    QString title;
    /// The ids of the pupils' profiles.
    QStringList pupils;
    /// In the order in which they begin.
    QList<Assignment> assignments;
    /// For each sender of results, as the ids of their own computer go, the pupil they are.
    QMap<QString, QString> senders;
    /// Set until release 1.1's attempts have found their assignments: the pack that it had as this
    /// week's list, if any.
    std::optional<QString> earlierPack;
    /// The group of each pupil who is in one.
    QMap<QString, QString> groups;

    Assignment* find(const QString& assignment);
    QStringList groupNames() const;
    /// Those, and an empty name last if anyone is in none.
    QStringList groupsInUse() const;
    /// "red" is the group "Red", if there is one.
    void join(const QString& pupil, const QString& group);
    /// The latest list that has begun for a group, or for the pupils who are in none.
    const Assignment* weekOf(const QString& group) const;
    const Assignment* listOf(const QString& pupil) const { return weekOf(groups.value(pupil)); }
    /// New pupils are set this week's list, and those to come.
    void admit(const QStringList& ids);
    /// Sets each pupil the present and the coming lists of their group, and no other's.
    void reseat();
    /// Puts an assignment from elsewhere among these by its date, or joins it to its twin.
    void takeIn(const Assignment& arrival);

    bool operator==(const SchoolClass&) const = default;
};

} // namespace wordhall
