#include "learning/classroom/markbook.h"

#include "core/csv_writer.h"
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
    for (qsizetype week = 0; week < m_weeks.size(); ++week) {
        const Assignment& set = m_weeks.at(week);
        QSet<QString> sitters(set.pupils.begin(), set.pupils.end());
        for (const ProgressEvent& event : std::as_const(byWeek[week]))
            sitters.insert(event.player);
        QList<Pupil> own = m_pupils;
        own.removeIf([&](const Pupil& pupil) {
            return !set.group.isEmpty() && !sitters.contains(pupil.id);
        });
        m_reports.append({own, set.words(), byWeek.at(week)});
        const auto isBeside = [&](qsizetype other) {
            return m_weeks.at(other).from == set.from && !set.group.isEmpty() &&
                   !m_weeks.at(other).isFor(set.group);
        };
        if (m_columns.isEmpty() || !std::ranges::all_of(m_columns.last(), isBeside))
            m_columns.emplace_back();
        m_columns.last().append(week);
    }
}

qsizetype Markbook::weekOf(qsizetype pupil, qsizetype column) const
{
    // A pupil who changed groups in the week may be on two lists, and the test decides.
    return *std::ranges::max_element(m_columns.at(column), {}, [&](qsizetype week) {
        const qsizetype row = rowOf(pupil, week);
        return row < 0 ? -1 : report(week).sittings(row).size();
    });
}

QStringList Markbook::heading(qsizetype column) const
{
    QStringList titles;
    for (const qsizetype week : m_columns.at(column))
        titles.append(m_weeks.at(week).list.title);
    titles.removeDuplicates();
    return {titles.join(" / "), QLocale().toString(m_weeks.at(m_columns.at(column).first()).from,
                                                   QStringLiteral("d MMM yyyy"))};
}

QList<qsizetype> Markbook::weeksOf(qsizetype pupil, qsizetype column) const
{
    QList<qsizetype> own = m_columns.at(column);
    own.removeIf([&, chief = weekOf(pupil, column)](qsizetype week) {
        const qsizetype row = rowOf(pupil, week);
        return row < 0 || (week != chief && report(week).sittings(row).isEmpty()) ||
               (!report(week).hasStarted(row) &&
                !m_weeks.at(week).pupils.contains(m_pupils.at(pupil).id));
    });
    return own;
}

QStringList Markbook::marks(qsizetype pupil, qsizetype column) const
{
    QStringList lines;
    for (const qsizetype week : weeksOf(pupil, column)) {
        const ReportText text(report(week));
        const qsizetype row = rowOf(pupil, week);
        lines.append(text.result(row, AttemptKind::Test));
        if (report(week).sittings(row).size() > 1)
            lines.append(tr("resit %1").arg(text.result(row, AttemptKind::Resit)));
    }
    return lines;
}

QByteArray Markbook::csv(QChar separator) const
{
    CsvWriter csv(separator);
    QStringList headings{ReportText::tr("Pupil")};
    for (qsizetype column = 0; column < columnCount(); ++column) {
        const QDate from = m_weeks.at(m_columns.at(column).first()).from;
        const QString week = from.toString(Qt::ISODate) + u' ' + heading(column).first();
        for (const QString& figure : ReportText::figureHeadings())
            headings.append(week + ": " + figure);
    }
    csv.addRow(headings);
    for (qsizetype pupil = 0; pupil < m_pupils.size(); ++pupil) {
        // Whoever sat two groups' tests in a week gets a second row.
        QList<QList<qsizetype>> lists;
        qsizetype rows = 1;
        for (qsizetype column = 0; column < columnCount(); ++column) {
            const qsizetype chief = weekOf(pupil, column);
            lists.append(weeksOf(pupil, column));
            if (lists.last().isEmpty() && rowOf(pupil, chief) >= 0)
                lists.last().append(chief);
            rows = std::max(rows, lists.last().size());
        }
        for (qsizetype line = 0; line < rows; ++line) {
            QStringList row{m_pupils.at(pupil).name};
            for (const QList<qsizetype>& weeks : std::as_const(lists)) {
                const qsizetype week = weeks.value(line, -1);
                row += week < 0 ? QStringList(ReportText::figureHeadings().size())
                                : ReportText(report(week)).figures(rowOf(pupil, week));
            }
            csv.addRow(row);
        }
    }
    return csv.bytes();
}

} // namespace wordhall
