#include "learning/classroom/report_text.h"

#include "core/csv_writer.h"
#include "core/printable_text.h"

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
    for (qsizetype pupil = 0; pupil < m_report.pupils().size(); ++pupil) {
        if (!m_report.hasStarted(pupil))
            waiting.append(m_report.pupils().at(pupil).name);
    }

    QList<std::pair<QString, QString>> lines{
        {tr("Hardest words (pupils right)"),
         words.isEmpty() ? tr("None so far.") : words.join(", ")},
        {tr("Need help (words right)"),
         struggling.isEmpty() ? tr("Nobody so far.") : struggling.join(", ")}};
    if (!waiting.isEmpty())
        lines.append({tr("Not started"), waiting.join(", ")});
    return lines;
}

QStringList ReportText::slipsOf(qsizetype pupil, AttemptKind kind) const
{
    QStringList slips;
    for (qsizetype word = 0; word < m_report.words().size(); ++word) {
        QStringList wrong;
        for (const ReportCell::Attempt& attempt : m_report.cell(pupil, word).attempts) {
            if (attempt.kind == kind && attempt.mark == ReportCell::Mark::Wrong)
                wrong.append(typed(attempt));
        }
        wrong.removeDuplicates();
        if (!wrong.isEmpty())
            slips.append(m_report.words().at(word).asWritten() + ": " + wrong.join(", "));
    }
    return slips;
}

QString ReportText::result(qsizetype pupil, AttemptKind kind) const
{
    QStringList parts;
    if (kind == AttemptKind::Test || kind == AttemptKind::Resit) {
        const QList<TestSitting>& all = m_report.sittings(pupil);
        for (const TestSitting& sitting : kind == AttemptKind::Test ? all.mid(0, 1) : all.mid(1)) {
            parts.append(QString::number(sitting.right) + u'/' + QString::number(sitting.outOf));
            parts += remarksOn(sitting);
        }
    } else {
        const ReportTally& tally = m_report.ofPupil(pupil, kind);
        if (tally.tried() > 0)
            parts.append(score(tally));
        if (tally.copied > 0)
            parts.append(tr("%1 copied").arg(tally.copied));
    }
    return parts.isEmpty() ? score({}) : parts.join(", ");
}

QStringList ReportText::results(qsizetype pupil) const
{
    QStringList lines;
    for (const AttemptKind kind : attemptKinds) {
        if (hasDone(pupil, kind))
            lines.append(kindName(kind) + ": " + result(pupil, kind));
    }
    return lines;
}

QList<AttemptKind> ReportText::kindsDone() const
{
    QList<AttemptKind> kinds;
    for (const AttemptKind kind : attemptKinds) {
        for (qsizetype pupil = 0; pupil < m_report.pupils().size() && !kinds.contains(kind);
             ++pupil) {
            if (hasDone(pupil, kind))
                kinds.append(kind);
        }
    }
    return kinds.isEmpty() ? QList{AttemptKind::Test} : kinds;
}

QString ReportText::kindName(AttemptKind kind)
{
    return QStringList{tr("Test"), tr("Resit"), tr("Practice"), tr("Homework")}.at(int(kind));
}

QStringList ReportText::remarksOn(const TestSitting& sitting)
{
    QStringList remarks;
    if (!sitting.isFinished)
        remarks.append(tr("unfinished"));
    else if (sitting.asked < sitting.outOf)
        remarks.append(tr("%1 not asked").arg(sitting.outOf - sitting.asked));
    if (sitting.wasLeft)
        remarks.append(tr("left and came back"));
    return remarks;
}

QString ReportText::sign(const ReportCell& cell)
{
    const bool wasPutRight =
        cell.mark() == ReportCell::Mark::Right && cell.count(ReportCell::Mark::Wrong) > 0;
    return QStringView(u"·○✓✗").at(int(cell.mark())) + QString(wasPutRight ? "*" : "");
}

QString ReportText::legend()
{
    return tr("✓ right    ✓* right after a mistake    ✗ wrong    ○ copied    · not tried");
}

QString ReportText::markName(ReportCell::Mark mark)
{
    return QStringList{tr("not tried"), tr("copied"), tr("right"), tr("wrong")}.at(int(mark));
}

QString ReportText::typed(const ReportCell::Attempt& attempt)
{
    if (attempt.typed == wrongOnPaper)
        return tr("(on paper)");
    return attempt.typed.isEmpty() ? tr("(no answer)") : withoutControls(attempt.typed);
}

QString ReportText::describe(const ReportCell& cell)
{
    QString mark = markName(cell.mark());
    if (cell.count(ReportCell::Mark::Wrong) == 0)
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

QStringList ReportText::figureHeadings()
{
    return {tr("Test mark"),      tr("Out of"),         tr("Remarks"),        tr("Resit mark"),
            tr("Practice right"), tr("Practice tried"), tr("Homework right"), tr("Homework tried")};
}

QStringList ReportText::figures(qsizetype pupil) const
{
    const QList<TestSitting>& sittings = m_report.sittings(pupil);
    const auto numberIf = [](bool isKnown, int number) {
        return isKnown ? QString::number(number) : QString();
    };
    const TestSitting mark = sittings.value(0, {.isFinished = true});
    QStringList cells{numberIf(!sittings.isEmpty(), mark.right),
                      numberIf(!sittings.isEmpty(), mark.outOf), remarksOn(mark).join(", "),
                      numberIf(sittings.size() > 1, sittings.value(sittings.size() - 1).right)};
    for (const AttemptKind kind : {AttemptKind::Practice, AttemptKind::Homework}) {
        const ReportTally& tally = m_report.ofPupil(pupil, kind);
        cells << numberIf(tally.tried() > 0, tally.right)
              << numberIf(tally.tried() > 0, tally.tried());
    }
    return cells;
}

QByteArray ReportText::csv(QChar separator) const
{
    CsvWriter csv(separator);
    QStringList heading{tr("Pupil"), tr("Right"), tr("Wrong")};
    for (const WordEntry& entry : m_report.words())
        heading.append(entry.asWritten());
    csv.addRow(heading + figureHeadings());
    for (qsizetype pupil = 0; pupil < m_report.pupils().size(); ++pupil) {
        QStringList row{m_report.pupils().at(pupil).name,
                        QString::number(m_report.ofPupil(pupil).right),
                        QString::number(m_report.ofPupil(pupil).wrong)};
        for (qsizetype word = 0; word < m_report.words().size(); ++word)
            row.append(describe(m_report.evidence(pupil, word)));
        csv.addRow(row + figures(pupil));
    }
    return csv.bytes();
}

} // namespace wordhall
