#include "learning/classroom/report_text.h"

#include "formats/text/csv_writer.h"
#include "formats/text/text_normalizer.h"

namespace wordhall {
namespace {

/// Keeps a word that runs from right to left from drawing its neighbours along.
QString setApart(const QString& text)
{
    return text.isRightToLeft() ? u'\u200e' + text + u'\u200e' : text;
}

} // namespace

QList<std::pair<QString, QString>> ReportText::summary(qsizetype mostPupils) const
{
    QStringList words;
    for (const qsizetype word : m_report.hardestWords(hardestCount)) {
        words.append(setApart(m_report.words().at(word).asWritten()) + u'\u00a0' +
                     score(m_report.ofWord(word)));
    }
    QStringList struggling;
    for (const qsizetype pupil : m_report.pupilsNeedingHelp()) {
        struggling.append(setApart(m_report.pupils().at(pupil).name) + u'\u00a0' +
                          score(m_report.ofPupil(pupil)));
    }
    if (mostPupils >= 0 && struggling.size() > mostPupils) {
        struggling = struggling.mid(0, mostPupils)
                     << tr("%n more", nullptr, int(struggling.size() - mostPupils));
    }
    QStringList waiting;
    for (const qsizetype pupil : m_report.pupilsNotStarted())
        waiting.append(m_report.pupils().at(pupil).name);

    QList<std::pair<QString, QString>> lines{
        {tr("Hardest words (pupils right)"),
         words.isEmpty() ? tr("None so far.") : words.join(", ")},
        {tr("Need help (words right)"),
         struggling.isEmpty() ? tr("Nobody so far.") : struggling.join(", ")}};
    if (!waiting.isEmpty())
        lines.append({tr("Not started"), waiting.join(", ")});
    return lines;
}

QStringList ReportText::slipsOf(qsizetype pupil) const
{
    QStringList slips;
    for (qsizetype word = 0; word < m_report.words().size(); ++word) {
        QStringList wrong;
        for (const ReportCell::Attempt& attempt : m_report.cell(pupil, word).attempts) {
            if (!attempt.isRight)
                wrong.append(typed(attempt));
        }
        wrong.removeDuplicates();
        if (!wrong.isEmpty())
            slips.append(m_report.words().at(word).asWritten() + ": " + wrong.join(", "));
    }
    return slips;
}

QString ReportText::sign(const ReportCell& cell)
{
    if (cell.mark() == ReportCell::Mark::Right)
        return cell.wrongCount() > 0 ? QStringLiteral("✓*") : QStringLiteral("✓");
    return cell.mark() == ReportCell::Mark::Wrong ? QStringLiteral("✗") : QStringLiteral("·");
}

QString ReportText::legend()
{
    return tr("✓ right    ✓* right after a mistake    ✗ wrong    · not tried");
}

QString ReportText::markName(ReportCell::Mark mark)
{
    if (mark == ReportCell::Mark::NotTried)
        return tr("not tried");
    return mark == ReportCell::Mark::Right ? tr("right") : tr("wrong");
}

QString ReportText::typed(const ReportCell::Attempt& attempt)
{
    return attempt.typed.isEmpty() ? tr("(no answer)") : withoutControls(attempt.typed);
}

QString ReportText::describe(const ReportCell& cell)
{
    QString mark = markName(cell.mark());
    if (cell.wrongCount() == 0)
        return mark;
    QStringList attempts;
    for (const ReportCell::Attempt& attempt : cell.attempts)
        attempts.append(typed(attempt));
    return mark + ": " + attempts.join(" > ");
}

QString ReportText::score(const ReportTally& tally)
{
    return tally.tried() == 0
               ? QStringLiteral("–")
               : QString::number(tally.right) + u'/' + QString::number(tally.tried());
}

QByteArray ReportText::csv(QChar separator) const
{
    CsvWriter csv(separator);
    QStringList heading{tr("Pupil"), tr("Right"), tr("Wrong")};
    for (const WordEntry& entry : m_report.words())
        heading.append(entry.asWritten());
    csv.addRow(heading);
    for (qsizetype pupil = 0; pupil < m_report.pupils().size(); ++pupil) {
        // Two columns, because a spreadsheet reads "12/15" as a date.
        QStringList row{m_report.pupils().at(pupil).name,
                        QString::number(m_report.ofPupil(pupil).right),
                        QString::number(m_report.ofPupil(pupil).wrong)};
        for (qsizetype word = 0; word < m_report.words().size(); ++word)
            row.append(describe(m_report.cell(pupil, word)));
        csv.addRow(row);
    }
    return csv.bytes();
}

} // namespace wordhall
