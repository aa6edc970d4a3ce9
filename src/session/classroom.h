#pragma once

#include "storage/class_store.h"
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
        /// Players of these names who are in no class, and keep their progress.
        QStringList returningIds;
        /// How many of the names are in this class already.
        int presentCount = 0;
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
    /// Brings a player in from any other class.
    void take(const QString& pupil) const;

    std::optional<WordPack> list() const;
    /// Keeps the words as a pack, which becomes This week for every pupil.
    void setList(const WordPack& words) const;
    /// The list as a file to take home.
    std::optional<WordPack> homework() const;

private:
    ClassStore& store() const { return m_storage->store<ClassStore>(); }
    void pinFor(const QStringList& pupils) const;

    Storage* m_storage;
    QString m_id;
};

/// Players as they are told apart in a list: the second Sam is called "Sam (2)".
QList<Pupil> labelled(const QList<Profile>& players);

/// Gathers what it needs from Storage now. The job reads the logs, on any thread.
std::function<ClassReport()> reportJob(Storage& storage, const QList<Pupil>& pupils,
                                       const QList<WordEntry>& words);

} // namespace wordhall
