#include "ui/print/parent_pages.h"

#include "learning/classroom/report_text.h"
#include "ui/print/page_flow.h"
#include "ui/print/word_bank.h"
#include "words/spelling/spelling_slips.h"
#include "words/spelling/spelling_word.h"

#include <QLocale>

namespace wordhall {
namespace {

class ParentPage {
    Q_DECLARE_TR_FUNCTIONS(ParentPage)

public:
    ParentPage(Printout& printout, const Markbook& book, qsizetype pupil)
        : m_printout(printout), m_flow(printout, book.pupils().at(pupil).name), m_book(book),
          m_pupil(pupil)
    {
    }

    void add();

private:
    void addHeading(const QString& text);
    void addWeek(qsizetype column);
    void noteSlips(qsizetype week);

    Printout& m_printout;
    PageFlow m_flow;
    const Markbook& m_book;
    qsizetype m_pupil;
    /// The latest first.
    QStringList m_missed;
    QStringList m_written;
    QList<Slip> m_slips;
    bool m_hasTried = false;
};

void ParentPage::addHeading(const QString& text)
{
    m_flow.skip(16);
    if (m_flow.room() < 70)
        m_flow.turnPage();
    m_flow.addParagraph(text, {14, true});
    m_flow.skip(4);
}

void ParentPage::noteSlips(qsizetype week)
{
    const ClassReport& report = m_book.report(week);
    for (qsizetype word = 0; word < report.words().size(); ++word) {
        const WordEntry& entry = report.words().at(word);
        const ReportCell cell = report.evidence(m_book.rowOf(m_pupil, week), word);
        if (cell.mark() == ReportCell::Mark::NotTried)
            continue;
        m_hasTried = true;
        m_missed.removeAll(entry.asWritten());
        if (cell.mark() != ReportCell::Mark::Wrong)
            continue;
        m_missed.prepend(entry.asWritten());
        if (const QString& typed = cell.attempts.last().typed;
            isAnAttempt(typed) && cell.attempts.last().mark == ReportCell::Mark::Wrong) {
            m_written.prepend(tr("%1 for %2").arg(typed, entry.asWritten()));
            m_slips += slipsIn(differenceFrom(entry, typed, m_book.weeks().at(week).list.language));
        }
    }
}

void ParentPage::addWeek(qsizetype column)
{
    const QStringList marks = m_book.marks(m_pupil, column);
    if (marks.isEmpty())
        return;
    QStringList titles;
    bool wasTested = false;
    for (const qsizetype week : m_book.weeksOf(m_pupil, column)) {
        noteSlips(week);
        titles.append(m_book.weeks().at(week).list.title);
        wasTested =
            wasTested || !m_book.report(week).sittings(m_book.rowOf(m_pupil, week)).isEmpty();
    }
    const TextStyle style{12, false, Qt::AlignLeft | Qt::AlignVCenter};
    const QRectF row = m_flow.take(std::clamp(400 / qreal(m_book.columnCount()), 14.0, 26.0));
    m_printout.addText(row, m_book.heading(column).last(), style);
    m_printout.addText(row.adjusted(90, 0, 0, 0),
                       Printout::elided(titles.join("; "), row.width() * 0.42, style), style);
    m_printout.addText(row, wasTested ? marks.join("; ") : tr("not tested"),
                       {12, true, Qt::AlignRight | Qt::AlignVCenter});
    m_printout.addLine(row.bottomLeft(), row.bottomRight(), 0.3);
}

void ParentPage::add()
{
    m_printout.beginSheet();
    m_flow.addParagraph(m_book.pupils().at(m_pupil).name, {22, true});
    m_flow.addParagraph(
        tr("Spelling, up to %1")
            .arg(QLocale().toString(wall_clock::today(), QStringLiteral("d MMMM yyyy"))),
        {});
    addHeading(tr("Test marks"));
    for (qsizetype column = 0; column < m_book.columnCount(); ++column)
        addWeek(column);
    if (!m_written.isEmpty()) {
        addHeading(tr("Slips"));
        if (const std::optional<Slip> commonest = commonestOf(m_slips))
            m_flow.addParagraph(tr("Watch out for: %1").arg(slipName(*commonest)), {11, true});
        m_flow.addParagraph(m_written.mid(0, 8).join("; "), {});
    }
    addHeading(tr("Words to practise"));
    if (m_missed.isEmpty())
        m_flow.addParagraph(
            m_hasTried ? tr("None has been missed.") : tr("No work has been marked yet."), {});
    else
        WordBank(m_printout, m_flow, m_missed.mid(0, 20)).addTo(m_flow);
}

} // namespace

Printout parentPages(const Markbook& book, QPageSize::PageSizeId paper)
{
    Printout printout(ParentPage::tr("Pages for parents"), paper);
    for (qsizetype pupil = 0; pupil < book.pupils().size(); ++pupil)
        ParentPage(printout, book, pupil).add();
    return printout;
}

} // namespace wordhall
