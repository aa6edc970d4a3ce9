#pragma once

#include "core/progress_report.h"
#include "learning/classroom/markbook.h"
#include "session/word_loader.h"

namespace wordhall {

struct ReadMarks {
    Markbook book;
    /// A line for each pupil whose log is damaged.
    QStringList notices;
};

/// It gives nothing once `progress` says to stop.
using MarkbookJob = std::function<ReadMarks(const ProgressReport& progress)>;
/// Gathers what it needs from Storage now. The job reads the logs, on any thread. A pupil who has
/// left the class keeps a row for as long as they have marks in it.
MarkbookJob markbookJob(Storage& storage, const SchoolClass& group);

/// The players' attempts at just these words, as a class's latest assignment of them or else as a
/// list of their own.
ClassReport reportOnList(Storage& storage, const QList<Profile>& players, const OpenWords& list);

struct PaperTest {
    QString pupil;
    int sittingNumber = 1;
    /// For each of the list's words.
    QList<bool> isRight;
};

/// Logs tests that were written on paper, as if each had been sat at the computer.
void enterPaperMarks(Storage& storage, const Assignment& set, const QList<PaperTest>& papers);

/// Gives a test that was sat under the wrong name to its sitter, or to nobody if that is empty.
void moveSitting(Storage& storage, const QString& pupil, const QString& sitting,
                 const QString& sitter);

} // namespace wordhall
