#include "ui/print/line_sheets.h"

#include "ui/print/word_bank.h"

#include <algorithm>
#include <utility>

namespace wordhall {
namespace {

constexpr qreal numberIndent = 26;

/// The column and line of each letter. A phrase breaks between its words where it can.
QList<QPoint> slotsFor(const QList<SheetLetter>& letters, int perLine)
{
    QList<QPoint> places;
    QPoint next;
    for (auto letter = letters.begin(); letter != letters.end(); ++letter) {
        const bool beginsWord = letter != letters.begin() && !(letter - 1)->isLetter;
        const auto wordEnd =
            std::find_if(letter, letters.end(), [](const SheetLetter& at) { return !at.isLetter; });
        if (next.x() >= perLine || (beginsWord && next.x() + (wordEnd - letter) > perLine))
            next = {0, next.y() + 1};
        places.append(next);
        ++next.rx();
    }
    return places;
}

} // namespace

void LineSheet::add()
{
    if (m_isKey && m_sheet.kind != SheetKind::Missing)
        addAnswers();
    else if (m_sheet.kind == SheetKind::Practice)
        addPractice();
    else if (m_sheet.kind == SheetKind::Test)
        addTestPaper();
    else if (m_sheet.kind == SheetKind::Homework)
        addHomework();
    else
        addPuzzles();
}

void LineSheet::addTestPaper()
{
    constexpr qreal handwriting = 34;
    const QRectF mark = m_flow.take(26);
    m_printout.addText(mark, tr("Mark: ______ / %1").arg(m_sheet.items.size()),
                       {12, true, Qt::AlignRight | Qt::AlignTop});
    QList<PrintBlock> blocks;
    for (const SheetItem& item : m_sheet.items) {
        blocks.append({handwriting, [this, number = item.number](const QRectF& rect) {
                           const QRectF line = rect.adjusted(0, 0, 0, -6);
                           m_printout.addText(line, QString::number(number),
                                              {14, true, Qt::AlignLeft | Qt::AlignBottom});
                           m_printout.addLine(line.bottomLeft() + QPointF(numberIndent, 0),
                                              line.bottomRight());
                       }});
    }
    m_flow.fillWith(blocks, PageFlow::heightIn(blocks, 1) > m_flow.room() ? 2 : 1);
}

void LineSheet::addHomework()
{
    constexpr int sentences = 3;
    constexpr qreal line = 34;
    if (!m_sheet.rule.isEmpty()) {
        m_flow.addParagraph(m_sheet.rule, {13, true});
        m_flow.skip(10);
    }
    addPractice((sentences + 2) * line);
    if (m_flow.room() < (sentences + 2) * line - 1)
        m_flow.turnPage();
    m_printout.addText(m_flow.take(line), tr("Choose three words, and write a sentence with each."),
                       {12, true, Qt::AlignLeft | Qt::AlignBottom});
    for (int sentence = 0; sentence < sentences; ++sentence) {
        const QRectF strip = m_flow.take(line);
        m_printout.addLine(strip.bottomLeft(), strip.bottomRight());
    }
    m_printout.addText(m_flow.take(line - 1),
                       tr("A grown-up has heard me spell them:") + " ______________",
                       {10, false, Qt::AlignLeft | Qt::AlignBottom});
}

void LineSheet::addPuzzles()
{
    if (!m_isKey && !m_sheet.bank.isEmpty()) {
        WordBank(m_printout, m_flow, m_sheet.bank).addTo(m_flow);
        const QRectF rule = m_flow.take(8);
        m_printout.addLine(rule.bottomLeft(), rule.bottomRight());
        m_flow.skip(14);
    }
    // The largest letters that keep to one page, and never too small for a child's hand.
    constexpr std::pair<qreal, int> settings[] = {{30, 1}, {24, 1}, {24, 2}, {20, 2}};
    for (const auto& [slot, columns] : settings) {
        QList<PrintBlock> blocks;
        for (const SheetItem& item : m_sheet.items)
            blocks.append(puzzleBlock(item, m_flow.columnWidth(columns) - numberIndent, slot));
        if (PageFlow::heightIn(blocks, columns) <= m_flow.room() ||
            slot == std::rbegin(settings)->first)
            return m_flow.fillWith(blocks, columns);
    }
}

PrintBlock LineSheet::puzzleBlock(const SheetItem& item, qreal width, qreal slot)
{
    const bool isScramble = m_sheet.kind == SheetKind::Scramble;
    // A word a little too long for its column is set closer, rather than broken.
    const qreal pitch = std::clamp(width / qreal(item.letters.size()), slot * 0.72, slot);
    const int perLine = std::min(int(item.letters.size()), int(width / pitch + 0.01));
    QList<QPoint> places = slotsFor(item.letters, perLine);
    for (QPoint& place : places) {
        if (item.answer.isRightToLeft() != m_sheet.isRightToLeft)
            place.setX(perLine - 1 - place.x());
    }
    const qreal lineHeight = slot * 1.3;
    const int lines = places.last().y() + 1;
    const TextStyle clueStyle{.size = slot > 20 ? 11.0 : 9.0};
    const QString clue =
        m_isKey || (isScramble && m_sheet.level == Difficulty::Hard) ? QString() : item.clue;
    const qreal clueHeight = Printout::heightOf(clue, width, clueStyle);
    const qreal written = lineHeight * lines + 3 + clueHeight;
    const qreal height = written + (isScramble ? lineHeight * lines : 0);
    return {
        height + slot * 0.6, [=, this](const QRectF& rect) {
            m_printout.addText({rect.topLeft(), QSizeF(numberIndent, lineHeight)},
                               QString::number(item.number),
                               {10, true, Qt::AlignLeft | Qt::AlignVCenter});
            const QRectF inner = rect.adjusted(numberIndent, 0, 0, 0);
            for (qsizetype at = 0; at < places.size(); ++at) {
                const SheetLetter& letter = item.letters.at(at);
                const QRectF box(inner.left() + places.at(at).x() * pitch,
                                 inner.top() + places.at(at).y() * lineHeight, pitch, lineHeight);
                if (letter.isHidden)
                    m_printout.addLine(box.bottomLeft() + QPointF(1.8, -3),
                                       box.bottomRight() + QPointF(-1.8, -3), 0.9);
                if (!letter.isHidden || m_isKey)
                    m_printout.addText(box.adjusted(-pitch, 0, pitch, 0), letter.text.trimmed(),
                                       {slot * 0.78, letter.isHidden, Qt::AlignCenter});
            }
            m_printout.addText(inner.adjusted(0, lineHeight * lines + 1, 0, 0), clue, clueStyle);
            for (int line = 1; isScramble && line <= lines; ++line) {
                const qreal y = inner.top() + written + line * lineHeight - 2;
                m_printout.addLine({inner.left(), y}, {inner.right(), y});
            }
        }};
}

void LineSheet::addAnswers()
{
    const int columns = m_sheet.items.size() > 15 ? 2 : 1;
    const qreal width = m_flow.columnWidth(columns) - numberIndent;
    const TextStyle answerStyle{12, true};
    const bool isScript = m_sheet.kind == SheetKind::Test;
    const TextStyle clueStyle{isScript ? 12.0 : 9.0};
    QList<PrintBlock> blocks;
    for (const SheetItem& item : m_sheet.items) {
        const qreal answerHeight = Printout::heightOf(item.answer, width, answerStyle);
        const QString clue = columns == 1 || isScript ? item.clue : QString();
        blocks.append({answerHeight + Printout::heightOf(clue, width, clueStyle) + 6,
                       [=, this](const QRectF& rect) {
                           const QRectF inner = rect.adjusted(numberIndent, 0, 0, 0);
                           m_printout.addText(rect, QString::number(item.number), {12});
                           m_printout.addText(inner, item.answer, answerStyle);
                           m_printout.addText(inner.adjusted(0, answerHeight, 0, 0), clue,
                                              clueStyle);
                       }});
    }
    m_flow.fillWith(blocks, columns);
}

void LineSheet::addPractice(qreal below)
{
    const bool traces = m_sheet.level == Difficulty::Easy;
    const bool asksSentence =
        m_sheet.level == Difficulty::Hard && m_sheet.kind == SheetKind::Practice;
    QStringList headings{tr("Look"), traces ? tr("Trace") : tr("Write"), tr("Write")};
    const TextStyle wordStyle{traces ? 18.0 : 16.0, false, Qt::AlignLeft | Qt::AlignVCenter};
    qreal widest = 0;
    for (const SheetItem& item : m_sheet.items)
        widest = std::max(widest, Printout::widthOf(item.answer, wordStyle));
    // Handwriting needs more room than print.
    if (widest + 30 < m_flow.width() / 4)
        headings.append(tr("Write"));
    else if (widest + 16 > m_flow.width() / 3)
        headings = {tr("Look"), tr("Write")};
    const qreal cellWidth = m_flow.width() / qreal(headings.size());
    const auto cellOf = [cellWidth](const QRectF& row, int column) {
        return QRectF(row.left() + column * cellWidth, row.top(), cellWidth, row.height());
    };
    const auto padded = [](const QRectF& cell) { return cell.adjusted(7, 0, -7, 0); };
    const qreal sentenceHeight = asksSentence ? 30 : 0;
    const qreal filling = std::clamp(
        (m_flow.room() - below - 19) / qreal(m_sheet.items.size()) - sentenceHeight, 31.0, 72.0);
    bool needsHeadings = true;
    for (const SheetItem& item : m_sheet.items) {
        const qreal height =
            std::max(filling, Printout::heightOf(item.answer, cellWidth - 14, wordStyle) + 8);
        if (height + sentenceHeight > m_flow.room()) {
            m_flow.turnPage();
            needsHeadings = true;
        }
        if (std::exchange(needsHeadings, false)) {
            const QRectF row = m_flow.take(18);
            for (int column = 0; column < headings.size(); ++column)
                m_printout.addText(padded(cellOf(row, column)), headings.at(column), {10, true});
        }
        const QRectF row = m_flow.take(height);
        for (int column = 0; column < headings.size(); ++column)
            m_printout.addBox(cellOf(row, column), 0.6);
        m_printout.addText(padded(cellOf(row, 0)), item.answer, wordStyle);
        if (traces && headings.size() > 2) {
            m_printout.addText(padded(cellOf(row, 1)), item.answer,
                               {wordStyle.size, false, wordStyle.alignment, Qt::lightGray});
        }
        if (asksSentence) {
            const QRectF line = m_flow.take(sentenceHeight);
            m_printout.addBox(line, 0.6);
            m_printout.addText(padded(line).adjusted(0, 2, 0, 0), tr("Your sentence"), {7});
        }
    }
}

} // namespace wordhall
