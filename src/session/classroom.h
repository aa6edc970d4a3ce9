#pragma once

#include "learning/classroom/class_report.h"
#include "learning/classroom/name_list.h"
#include "learning/classroom/term_plan.h"
#include "storage/storage.h"

#include <QCoreApplication>

#include <functional>

namespace wordhall {

/// What a teacher does with one class.
class Classroom {
    Q_DECLARE_TR_FUNCTIONS(Classroom)

public:
    /// What adding some names would do.
    struct Intake {
        QStringList newNames;
        /// Players who are here already, and whom the teacher has said that a name stands for.
        QStringList returningIds;
        /// How many of the names are in this class already.
        int presentCount = 0;
        /// The players outside this class who bear one of the new names.
        QList<Profile> namesakes;

        void takeAsTheSame(const Profile& namesake);
    };

    /// A class is stored with its first change.
    Classroom(Storage& storage, QString id) : m_storage(&storage), m_id(std::move(id)) {}
    /// The class that was chosen last, else the first, else a new one.
    static Classroom current(Storage& storage);
    void makeCurrent() const;
    /// The group that the teacher is working with; empty for all.
    QString chosenGroup() const;
    void chooseGroup(const QString& name) const;

    const QString& id() const { return m_id; }
    SchoolClass details() const { return store().find(m_id); }
    QString title() const { return titleOf(details()); }
    static QString titleOf(const SchoolClass& group);
    void rename(const QString& title) const;

    /// The second Sam is called "Sam (2)".
    QList<Pupil> pupils(const QString& group = {}) const;
    /// Those of them whose list this is now.
    QList<Pupil> pupilsOn(const Assignment& set, const QString& group = {}) const;
    Intake planIntake(const QStringList& names, bool skipsPresent) const;
    /// Returns the ids of those who came in.
    QStringList admit(const Intake& intake) const;

    /// An empty name takes the pupil out of their group.
    void setGroup(const QString& pupil, const QString& name) const;
    /// Puts the pupils whom a register names into its groups.
    void takeGroups(const NameList& list) const;

    /// This week's list of one group, or with no name those of every pupil.
    QList<Assignment> thisWeeksLists(const QString& group = {}) const;
    /// Sets a copy of the words for a group or the whole class, and keeps them as a pack too. It
    /// takes the place of their list for this week if that has not been used.
    std::optional<Problem> setList(const WordPack& words, const QString& group = {}) const;
    /// Brings this week's lists up to date with their packs, for as long as they have not been
    /// used.
    void followPack() const;

    /// This week's Monday if the group has no list yet, and else the next.
    QDate planStart(const QString& group = {}) const;
    /// The weeks take the place of those that were planned for their groups. Past ones are left
    /// out.
    void plan(const QList<PlannedWeek>& weeks) const;
    /// Puts every planned list from this day on off by some weeks, or brings it forward.
    void shiftPlan(QDate from, int weeks) const;
    bool hasUnusedList() const;
    /// For today, it drops those of this week's lists that nobody has used.
    void dropPlannedWeek(QDate from) const;

private:
    ClassStore& store() const { return m_storage->classes(); }
    QList<Profile> members() const;
    static std::optional<Problem> refusalOf(const WordPack& words);
    bool isUsed(const Assignment& set) const;

    Storage* m_storage;
    QString m_id;
};

/// Players as they are told apart in a list: the second Sam is called "Sam (2)".
QList<Pupil> labelled(const QList<Profile>& players);
/// "Sam (4B)", or the name alone for a player in no class.
QString nameWithClass(Storage& storage, const Profile& player);

/// Whether a planned list lies within the weeks of a new plan for its group.
bool givesWayTo(const Assignment& set, const QList<PlannedWeek>& weeks);

} // namespace wordhall
