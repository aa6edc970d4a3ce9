#pragma once

#include "learning/progress_event.h"

#include <QHash>
#include <QStringList>

namespace wordhall {

struct Pupil {
    /// The id of a profile.
    QString id;
    QString name;

    bool operator==(const Pupil&) const = default;
};

/// Whether an event is a word that was typed in Spelling.
bool isSpellingAttempt(const ProgressEvent& event);

/// One pupil's first attempts at one word, a round at a time.
struct ReportCell {
    enum class Mark { NotTried, Right, Wrong };
    struct Attempt {
        QString typed;
        bool isRight = false;
        QDate date;
        qint64 time = 0;
    };

    /// Oldest first.
    QList<Attempt> attempts;

    /// The latest attempt decides.
    Mark mark() const;
    int rightCount() const;
    int wrongCount() const { return int(attempts.size()) - rightCount(); }
};

/// The marks of one row or one column.
struct ReportTally {
    int right = 0;
    int wrong = 0;
    /// Every wrong attempt, also those that were put right later.
    int slips = 0;

    int tried() const { return right + wrong; }
};

/// Pupils down and words across.
class ClassReport {
public:
    ClassReport() = default;
    /// The events may come in any order, and from any list that holds the same words.
    ClassReport(QList<Pupil> pupils, QList<WordEntry> words, const QList<ProgressEvent>& events);

    const QList<Pupil>& pupils() const { return m_pupils; }
    const QList<WordEntry>& words() const { return m_words; }
    const ReportCell& cell(qsizetype pupil, qsizetype word) const;
    const ReportTally& ofPupil(qsizetype pupil) const { return m_pupilTallies.at(pupil); }
    const ReportTally& ofWord(qsizetype word) const { return m_wordTallies.at(word); }

    /// The words that anyone has missed, hardest first.
    QList<qsizetype> hardestWords(qsizetype most) const;
    /// The pupils who have at least a third of the words that they tried wrong, worst first.
    QList<qsizetype> pupilsNeedingHelp() const;
    QList<qsizetype> pupilsNotStarted() const;

private:
    QList<Pupil> m_pupils;
    QList<WordEntry> m_words;
    /// Only the cells that were tried, so that a long list costs little.
    QHash<qsizetype, ReportCell> m_cells;
    QList<ReportTally> m_pupilTallies;
    QList<ReportTally> m_wordTallies;
};

} // namespace wordhall
