#pragma once

#include "learning/classroom/class_report.h"

#include <QCoreApplication>

#include <utility>

namespace wordhall {

/// A report in words, the same on screen, on paper and in the terminal.
class ReportText {
    Q_DECLARE_TR_FUNCTIONS(ReportText)

public:
    /// How many of the hardest words are named, and go into their pack.
    static constexpr int hardestCount = 8;

    explicit ReportText(const ClassReport& report) : m_report(report) {}

    /// Headings with their text: the hardest words, who needs help, and who has not begun.
    QList<std::pair<QString, QString>> summary(qsizetype mostPupils = -1) const;
    /// "rhythm: rythm, ritham" for each word that the pupil has missed.
    QStringList slipsOf(qsizetype pupil, AttemptKind kind) const;
    /// "2/12, unfinished" for a test, "9/10" for other work, or a dash.
    QString result(qsizetype pupil, AttemptKind kind) const;
    bool hasDone(qsizetype pupil, AttemptKind kind) const
    {
        return result(pupil, kind) != score({});
    }
    /// "Test: 1/12", "Practice: 12/12", for each kind that the pupil has done.
    QStringList results(qsizetype pupil) const;
    /// The kinds that anyone has done, or else the test.
    QList<AttemptKind> kindsDone() const;

    static QString kindName(AttemptKind kind);
    /// "unfinished", "left" and how many words were not asked; empty for an ordinary sitting.
    static QStringList remarksOn(const TestSitting& sitting);
    /// A tick, a cross, a ring or a dot. A tick that followed a mistake has a star.
    static QString sign(const ReportCell& cell);
    static QString legend();
    /// "right", "wrong", "copied" or "not tried".
    static QString markName(ReportCell::Mark mark);
    /// An attempt as it was typed, or that nothing was.
    static QString typed(const ReportCell::Attempt& attempt);
    /// "right", "wrong: rythm", or "right: rythm > rhythm" after several rounds.
    static QString describe(const ReportCell& cell);
    /// "12/15"
    static QString score(const ReportTally& tally);

    /// A pupil's results as cells of a spreadsheet, which would read "12/15" as a date.
    static QStringList figureHeadings();
    QStringList figures(qsizetype pupil) const;
    QByteArray csv(QChar separator) const;

private:
    const ClassReport& m_report;
};

} // namespace wordhall
