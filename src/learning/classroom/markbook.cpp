#include "learning/classroom/markbook.h"

#include "formats/text/csv_writer.h"
#include "learning/classroom/report_text.h"

#include <QLocale>

namespace wordhall {

Markbook::Markbook(QList<Pupil> pupils, QList<Assignment> weeks, const QList<ProgressEvent>& events)
    : m_pupils(std::move(pupils)), m_weeks(std::move(weeks))
{
    QHash<QString, qsizetype> weekOf;
    for (qsizetype week = 0; week < m_weeks.size(); ++week) {
        weekOf.insert(m_weeks.at(week).sourceKey(), week);
        for (const QString& sitting : m_weeks.at(week).earlierSittings)
            weekOf.insert(sitting, week);
    }
    QList<QList<ProgressEvent>> byWeek(m_weeks.size());
    for (const ProgressEvent& event : events) {
        if (const qsizetype week = weekOf.value(event.source, weekOf.value(event.sitting(), -1));
            week >= 0)
            byWeek[week].append(event);
    }
    for (qsizetype week = 0; week < m_weeks.size(); ++week)
        m_reports.append({m_pupils, m_weeks.at(week).words(), byWeek.at(week)});
}

QStringList Markbook::heading(qsizetype week) const
{
    const Assignment& set = m_weeks.at(week);
    return {set.list.title, QLocale().toString(set.from, QStringLiteral("d MMM yyyy"))};
}

QStringList Markbook::marks(qsizetype pupil, qsizetype week) const
{
    if (!report(week).hasStarted(pupil) && !m_weeks.at(week).pupils.contains(m_pupils.at(pupil).id))
        return {};
    const ReportText text(report(week));
    QStringList lines{text.result(pupil, AttemptKind::Test)};
    if (report(week).sittings(pupil).size() > 1)
        lines.append(tr("resit %1").arg(text.result(pupil, AttemptKind::Resit)));
    return lines;
}

QByteArray Markbook::csv(QChar separator) const
{
    CsvWriter csv(separator);
    QStringList headings{ReportText::tr("Pupil")};
    for (const Assignment& week : m_weeks) {
        for (const QString& figure : ReportText::figureHeadings())
            headings.append(week.from.toString(Qt::ISODate) + u' ' + week.list.title + ": " +
                            figure);
    }
    csv.addRow(headings);
    for (qsizetype pupil = 0; pupil < m_pupils.size(); ++pupil) {
        QStringList row{m_pupils.at(pupil).name};
        for (const ClassReport& week : m_reports)
            row += ReportText(week).figures(pupil);
        csv.addRow(row);
    }
    return csv.bytes();
}

} // namespace wordhall
