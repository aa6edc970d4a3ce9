#pragma once

#include "learning/classroom/assignment.h"
#include "learning/classroom/class_report.h"

#include <QCoreApplication>

namespace wordhall {

/// Pupils down and weeks across.
class Markbook {
    Q_DECLARE_TR_FUNCTIONS(Markbook)

public:
    Markbook() = default;
    /// Each pupil's events are in the order of their log.
    Markbook(QList<Pupil> pupils, QList<Assignment> weeks, const QList<ProgressEvent>& events);

    const QList<Pupil>& pupils() const { return m_pupils; }
    const QList<Assignment>& weeks() const { return m_weeks; }
    const ClassReport& report(qsizetype week) const { return m_reports.at(week); }

    /// The list's title, and below it the day from which it was set.
    QStringList heading(qsizetype week) const;
    /// The test's mark, and below it any resit's. Empty if the list was not set for the pupil.
    QStringList marks(qsizetype pupil, qsizetype week) const;
    QByteArray csv(QChar separator) const;

private:
    QList<Pupil> m_pupils;
    QList<Assignment> m_weeks;
    QList<ClassReport> m_reports;
};

} // namespace wordhall
