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

    /// The pupil's row in a week's report, or -1 if it is another group's.
    qsizetype rowOf(qsizetype pupil, qsizetype week) const
    {
        return report(week).rowOf(m_pupils.at(pupil).id);
    }

    /// Lists that began on one day for different groups share a column.
    qsizetype columnCount() const { return m_columns.size(); }
    /// Which of a column's lists is the pupil's.
    qsizetype weekOf(qsizetype pupil, qsizetype column) const;
    /// That one, and any other whose test the pupil sat before changing groups.
    QList<qsizetype> weeksOf(qsizetype pupil, qsizetype column) const;
    /// The lists' titles, and below them the day from which they were set.
    QStringList heading(qsizetype column) const;
    /// The test's mark, and below it any resit's. Empty if no list was set for the pupil.
    QStringList marks(qsizetype pupil, qsizetype column) const;
    QByteArray csv(QChar separator) const;

private:
    QList<Pupil> m_pupils;
    QList<Assignment> m_weeks;
    QList<ClassReport> m_reports;
    QList<QList<qsizetype>> m_columns;
};

} // namespace wordhall
