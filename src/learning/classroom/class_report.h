#pragma once

#include "core/wall_clock.h"
#include "learning/progress_event.h"

#include <QHash>

#include <array>

namespace wordhall {

struct Pupil {
    /// The id of a profile.
    QString id;
    QString name;

    bool operator==(const Pupil&) const = default;
};

/// Stands for what was written, in a test that was marked on paper.
constexpr QStringView wrongOnPaper = u"?";

/// Whether an event is a word that was typed in Spelling.
bool isSpellingAttempt(const ProgressEvent& event);

enum class AttemptKind { Test, Resit, Practice, Homework };
constexpr std::array attemptKinds{AttemptKind::Test, AttemptKind::Resit, AttemptKind::Practice,
                                  AttemptKind::Homework};

/// A resit is a Test here: only the other sittings can tell it from the first.
AttemptKind kindOf(const ProgressEvent& event);

struct TestSitting {
    QString id;
    int number = 0;
    qint64 begun = 0;
    int right = 0;
    int asked = 0;
    int outOf = 0;
    bool isFinished = false;
    bool wasLeft = false;
};

/// One pupil's sittings of one list's test. The first is the mark. They go by their numbers, which
/// neither a clock nor a restore can upset; the time only parts two first sittings from two
/// folders.
QList<TestSitting> sittingsIn(const QList<ProgressEvent>& events, int listSize);

/// One pupil's first attempts at one word, a round at a time.
struct ReportCell {
    /// A word that was only ever typed right after being shown is Copied.
    enum class Mark { NotTried, Copied, Right, Wrong };

    struct Attempt {
        QString typed;
        Mark mark = Mark::Wrong;
        AttemptKind kind = AttemptKind::Practice;
        QDate date;
    };

    /// Oldest first.
    QList<Attempt> attempts;

    ReportCell only(AttemptKind kind) const;
    /// The latest attempt that was not copied decides.
    Mark mark() const;
    int count(Mark mark) const;
};

/// The marks of one row or one column.
struct ReportTally {
    int right = 0;
    int wrong = 0;
    int copied = 0;
    /// Every wrong attempt, also those that were put right later.
    int slips = 0;

    int tried() const { return right + wrong; }
    void add(const ReportCell& cell);
};

/// One list, with pupils down and words across.
class ClassReport {
public:
    ClassReport() = default;
    /// The events are this list's alone, and each pupil's are in the order of their log.
    ClassReport(QList<Pupil> pupils, QList<WordEntry> words, const QList<ProgressEvent>& events,
                QDate today = wall_clock::today());

    const QList<Pupil>& pupils() const { return m_pupils; }
    qsizetype rowOf(const QString& pupilId) const { return m_rowOfPupil.value(pupilId, -1); }
    const QList<WordEntry>& words() const { return m_words; }
    /// Attempts of every kind.
    ReportCell cell(qsizetype pupil, qsizetype word) const;
    /// What the pupil is judged by: the test if they have sat it, else practice and homework.
    ReportCell evidence(qsizetype pupil, qsizetype word) const;
    const QList<TestSitting>& sittings(qsizetype pupil) const { return m_rows.at(pupil).sittings; }
    const ReportTally& ofPupil(qsizetype pupil, AttemptKind kind) const;
    /// These two tally the evidence.
    const ReportTally& ofPupil(qsizetype pupil) const { return m_rows.at(pupil).evidence; }
    const ReportTally& ofWord(qsizetype word) const { return m_wordTallies.at(word); }
    bool hasStarted(qsizetype pupil) const;

    /// The words that anyone has missed, hardest first.
    QList<qsizetype> hardestWords(qsizetype most) const;
    /// The pupils who have at least a third of the words that they tried wrong, worst first.
    QList<qsizetype> pupilsNeedingHelp() const;

private:
    struct Row {
        /// Only the words that were tried, so that a long list costs little.
        QHash<qsizetype, ReportCell> cells;
        QList<TestSitting> sittings;
        std::array<ReportTally, attemptKinds.size()> tallies;
        ReportTally evidence;
    };

    void fillRow(qsizetype pupil, QList<ProgressEvent> events,
                 const QHash<QString, qsizetype>& columns, QDate today);

    QList<Pupil> m_pupils;
    QHash<QString, qsizetype> m_rowOfPupil;
    QList<WordEntry> m_words;
    QList<Row> m_rows;
    QList<ReportTally> m_wordTallies;
};

} // namespace wordhall
