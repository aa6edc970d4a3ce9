#include "ui/print/report_printout.h"

#include "core/wall_clock.h"
#include "learning/classroom/report_text.h"
#include "ui/print/page_flow.h"

#include <algorithm>
#include <utility>

namespace wordhall {
namespace {

constexpr qreal reportNameWidth = 130;
constexpr qreal reportScoreWidth = 90;
constexpr qreal reportRowHeight = 15;

void addReportTable(Printout& printout, PageFlow& flow, const ClassReport& report, AttemptKind kind,
                    qsizetype first, qsizetype count)
{
    const TextStyle text{9, false, Qt::AlignLeft | Qt::AlignVCenter};
    const TextStyle centred{9, false, Qt::AlignCenter};
    const qreal width =
        std::min(32.0, (flow.width() - reportNameWidth - reportScoreWidth) / qreal(count));
    const auto cellOf = [width](const QRectF& row, qsizetype column) {
        return QRectF(row.left() + reportNameWidth + reportScoreWidth + qreal(column) * width,
                      row.top(), width, row.height());
    };
    qreal headHeight = 0;
    for (const WordEntry& word : report.words().mid(first, count))
        headHeight = std::clamp(Printout::widthOf(word.asWritten(), text) + 10, headHeight, 120.0);

    for (qsizetype pupil = 0; pupil < report.pupils().size(); ++pupil) {
        if (pupil == 0 || flow.room() < reportRowHeight) {
            if (flow.room() < headHeight + 3 * reportRowHeight)
                flow.turnPage();
            const QRectF head = flow.take(headHeight);
            for (qsizetype column = 0; column < count; ++column) {
                const QString& word = report.words().at(first + column).asWritten();
                printout.addUprightText(cellOf(head, column).adjusted(0, 0, 0, -4),
                                        Printout::elided(word, headHeight - 4, text), text);
            }
        }
        const QRectF row = flow.take(reportRowHeight);
        printout.addBox({row.topLeft(), cellOf(row, 0).bottomLeft()}, 0.4);
        printout.addText(
            row.adjusted(4, 0, 0, 0),
            Printout::elided(report.pupils().at(pupil).name, reportNameWidth - 4, text), text);
        printout.addText(
            {row.left() + reportNameWidth, row.top(), reportScoreWidth, row.height()},
            Printout::elided(ReportText(report).result(pupil, kind), reportScoreWidth, centred),
            centred);
        for (qsizetype column = 0; column < count; ++column) {
            const ReportCell cell = report.cell(pupil, first + column).only(kind);
            const bool isWrong = cell.mark() == ReportCell::Mark::Wrong;
            printout.addBox(cellOf(row, column), 0.4,
                            isWrong ? QColor(222, 222, 222) : QColor(Qt::transparent));
            printout.addText(cellOf(row, column), ReportText::sign(cell),
                             {9, isWrong, Qt::AlignCenter});
        }
    }
    flow.skip(14);
}

void addWrongAttempts(PageFlow& flow, const ClassReport& report, AttemptKind kind)
{
    bool needsHeading = true;
    for (qsizetype pupil = 0; pupil < report.pupils().size(); ++pupil) {
        const QStringList slips = ReportText(report).slipsOf(pupil, kind);
        if (slips.isEmpty())
            continue;
        if (flow.room() < 60)
            flow.turnPage();
        if (std::exchange(needsHeading, false))
            flow.addParagraph(ReportText::tr("What was typed"), {12, true});
        flow.skip(4);
        flow.addParagraph(report.pupils().at(pupil).name, {9, true});
        // In pieces, because a paragraph is never split between pages.
        constexpr qsizetype piece = 20;
        for (qsizetype first = 0; first < slips.size(); first += piece)
            flow.addParagraph(slips.mid(first, piece).join(";  "), {9});
    }
}

/// A name, and a box of several lines for each week.
struct MarkbookRow {
    static constexpr qreal weekWidth = 70;

    QString name;
    QStringList cells;
    TextStyle style{8, false, Qt::AlignCenter};

    qreal height() const
    {
        qreal tallest = reportRowHeight;
        for (const QString& cell : cells)
            tallest = std::max(tallest, Printout::heightOf(cell, weekWidth - 4, style) + 4);
        return tallest;
    }

    void addTo(Printout& printout, PageFlow& flow) const
    {
        const TextStyle text{9, false, Qt::AlignLeft | Qt::AlignVCenter};
        QRectF box = flow.take(height());
        box.setWidth(reportNameWidth);
        printout.addBox(box, 0.4);
        printout.addText(box.adjusted(4, 0, 0, 0), Printout::elided(name, box.width() - 4, text),
                         text);
        for (const QString& cell : cells) {
            box = {box.right(), box.top(), weekWidth, box.height()};
            printout.addBox(box, 0.4);
            printout.addText(box.adjusted(2, 0, -2, 0), cell, style);
        }
    }
};

} // namespace

Printout markbookPrintout(const Markbook& book, const QString& title, QPageSize::PageSizeId paper)
{
    constexpr qsizetype uprightWeeks = 5;
    const qsizetype weeks = book.columnCount();
    Printout printout(title, paper,
                      weeks > uprightWeeks ? QPageLayout::Landscape : QPageLayout::Portrait);
    PageFlow flow(printout, title);
    flow.addParagraph(title.left(200), {18, true});
    flow.addParagraph(QLocale().toString(wall_clock::today()), {9});
    flow.skip(8);
    const auto across = qsizetype((flow.width() - reportNameWidth) / MarkbookRow::weekWidth);
    for (qsizetype first = 0; first < weeks; first += across) {
        const qsizetype end = std::min(weeks, first + across);
        MarkbookRow head{.style = {8, true, Qt::AlignCenter}};
        for (qsizetype week = first; week < end; ++week)
            head.cells.append(book.heading(week).first().left(40) + QChar::LineSeparator +
                              book.heading(week).last());
        for (qsizetype pupil = 0; pupil < book.pupils().size(); ++pupil) {
            MarkbookRow row{book.pupils().at(pupil).name};
            for (qsizetype week = first; week < end; ++week)
                row.cells.append(book.marks(pupil, week).join("; "));
            const bool needsPage = flow.room() < row.height() || (pupil == 0 && first > 0);
            if (needsPage)
                flow.turnPage();
            if (needsPage || pupil == 0)
                head.addTo(printout, flow);
            row.addTo(printout, flow);
        }
    }
    return printout;
}

Printout reportPrintout(const ClassReport& report, const QString& title,
                        QPageSize::PageSizeId paper)
{
    constexpr qsizetype uprightWords = 18;
    constexpr qsizetype wordsPerTable = 30;
    const qsizetype words = report.words().size();
    Printout printout(title, paper,
                      words > uprightWords ? QPageLayout::Landscape : QPageLayout::Portrait);
    PageFlow flow(printout, title);
    flow.addParagraph(title.left(200), {18, true});
    flow.addParagraph(QLocale().toString(wall_clock::today()), {9});
    for (const auto& [heading, text] : ReportText(report).summary()) {
        flow.skip(6);
        flow.addParagraph(heading, {10, true});
        flow.addParagraph(text, {10});
    }
    flow.skip(8);
    flow.addParagraph(ReportText::legend(), {9});
    flow.skip(4);
    for (const AttemptKind kind : ReportText(report).kindsDone()) {
        if (flow.room() < 220)
            flow.turnPage();
        flow.skip(8);
        flow.addParagraph(ReportText::kindName(kind), {14, true});
        for (qsizetype first = 0; first < words; first += wordsPerTable)
            addReportTable(printout, flow, report, kind, first,
                           std::min(wordsPerTable, words - first));
        addWrongAttempts(flow, report, kind);
    }
    return printout;
}

} // namespace wordhall
