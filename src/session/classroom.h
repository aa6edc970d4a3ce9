#pragma once

#include "learning/classroom/class_report.h"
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

    const QString& id() const { return m_id; }
    SchoolClass details() const { return store().find(m_id); }
    QString title() const { return titleOf(details()); }
    static QString titleOf(const SchoolClass& group);
    void rename(const QString& title) const;

    /// The second Sam is called "Sam (2)".
    QList<Pupil> pupils() const;
    Intake planIntake(const QStringList& names, bool skipsPresent) const;
    /// Returns the ids of those who came in.
    QStringList admit(const Intake& intake) const;

    std::optional<Assignment> thisWeek() const;
    /// Sets a copy of the words for every pupil, and keeps them as a pack too. It takes the place
    /// of this week's list if that has not been used.
    std::optional<Problem> setList(const WordPack& words) const;
    /// Brings this week's list up to date with its pack, for as long as it has not been used.
    void followPack() const;

private:
    ClassStore& store() const { return m_storage->classes(); }
    bool isUsed(const Assignment& set) const;

    Storage* m_storage;
    QString m_id;
};

/// Players as they are told apart in a list: the second Sam is called "Sam (2)".
QList<Pupil> labelled(const QList<Profile>& players);
/// "Sam (4B)", or the name alone for a player in no class.
QString nameWithClass(Storage& storage, const Profile& player);

} // namespace wordhall
