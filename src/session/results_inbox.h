#pragma once

#include "learning/classroom/homework.h"
#include "session/classroom.h"

namespace wordhall {

/// Takes in pupils' results files. Those whose owner is known by an id are filed at once, and the
/// others wait for the teacher's word.
class ResultsInbox {
    Q_DECLARE_TR_FUNCTIONS(ResultsInbox)

public:
    struct Letter {
        QString path;
        HomeworkResults results;
        /// The class that set the homework.
        QString classId;
    };

    ResultsInbox(Storage& storage, const QStringList& paths);

    /// The next file whose owner must be asked about; null when there is none.
    const Letter* question() const { return m_waiting.isEmpty() ? nullptr : &m_waiting.first(); }
    /// The pupils of its class, those with the sender's first name first.
    QList<Pupil> candidates() const;
    /// A pupil with no id joins the class.
    void answer(const Pupil& pupil);
    void skip();

    /// The id of the assignment that was filed under last; empty if none was.
    const QString& lastAssignment() const { return m_lastAssignment; }
    /// What came in, and a line for each file that did not.
    QString summary() const;

private:
    /// Empty if no class here set it.
    QString classThatSet(const QString& homework);
    std::optional<QString> knownOwner(const Letter& letter) const;
    void file(const Letter& letter, const QString& pupil);

    Storage& m_storage;
    QList<Letter> m_waiting;
    QList<Problem> m_problems;
    QString m_lastAssignment;
    int m_filedCount = 0;
    int m_newAttempts = 0;
};

/// What came from one sender and is filed under one pupil, for one assignment.
struct FiledHomework {
    QList<ProgressEvent> attempts;

    static QList<FiledHomework> of(Storage& storage, const Assignment& set, const QString& pupil);
    /// Gives it to another pupil, or with none takes it out. The sender's next file is asked about.
    void moveTo(Storage& storage, const QString& pupil) const;
};

} // namespace wordhall
