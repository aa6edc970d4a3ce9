#pragma once

#include "session/classroom.h"

namespace wordhall {

/// Takes in pupils' results files. Those whose owner is certain are filed at once, and the others
/// wait for the teacher's word.
class ResultsInbox {
    Q_DECLARE_TR_FUNCTIONS(ResultsInbox)

public:
    struct Letter {
        QString path;
        HomeworkResults results;
    };

    ResultsInbox(Storage& storage, const QStringList& paths);

    /// The next file whose owner must be asked about; null when there is none.
    const Letter* question() const { return m_waiting.isEmpty() ? nullptr : &m_waiting.first(); }
    /// The class that set a file's homework, else the current one.
    Classroom classOf(const Letter& letter) const;
    /// Every pupil, those of the question's class first.
    QList<Pupil> candidates() const;
    /// A pupil with no id joins the class.
    void answer(const Pupil& pupil);
    void skip();

    bool hasFiledAny() const { return m_filedCount > 0; }
    /// What came in, and a line for each file that did not.
    QString summary() const;

private:
    void fileCertainOnes();
    void file(const Letter& letter, const QString& pupil);

    Storage& m_storage;
    QList<Letter> m_waiting;
    QList<Problem> m_problems;
    int m_filedCount = 0;
    int m_newAttempts = 0;
};

} // namespace wordhall
