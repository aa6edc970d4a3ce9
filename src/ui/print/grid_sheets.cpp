#include "ui/print/grid_sheets.h"

#include "learning/sheets/letter_puzzles.h"
#include "ui/print/word_bank.h"

#include <algorithm>
#include <utility>

namespace wordhall {
namespace {

/// "3, 5" for "ice cream".
QString lengthsOf(const SheetItem& item)
{
    QStringList lengths;
    qsizetype total = 0;
    for (const QString& part : QString(item.answer).replace(u'-', u' ').split(u' ')) {
        const qsizetype length =
            std::count_if(part.begin(), part.end(), [](QChar unit) { return unit.isLetter(); });
        if (length > 0)
            lengths.append(QString::number(length));
        total += length;
    }
    // A letter such as ß fills two cells.
    return total == item.run.length ? lengths.join(", ") : QString::number(item.run.length);
}

} // namespace

void GridSheet::add()
{
    constexpr qreal gap = 16;
    constexpr int clueColumns = 2;
    const bool isCrossword = m_sheet.kind == SheetKind::Crossword;
    const WordBank bank(m_printout, m_flow, isCrossword && m_isKey ? QStringList() : m_sheet.bank);
    const QList<PrintBlock> clues = clueBlocks();
    placeGrid(bank.height() + PageFlow::heightIn(clues, clueColumns) + 2 * gap + 2);
    if (isCrossword)
        addCrossword();
    else
        addWordSearch();
    m_flow.skip(gap);
    // Clues are easier to follow when they all stand on one page.
    if (!clues.isEmpty() && PageFlow::heightIn(clues, clueColumns) > m_flow.room())
        m_flow.turnPage();
    m_flow.addColumns(clues, clueColumns);
    m_flow.skip(clues.isEmpty() ? 0 : gap);
    bank.addTo(m_flow);
}

void GridSheet::placeGrid(qreal below)
{
    const qreal rows = qreal(m_sheet.grid.size());
    const qreal columns = qreal(m_sheet.grid.first().size());
    // A pupil writes in a crossword's cells, and only reads the others.
    const qreal smallest = m_sheet.kind == SheetKind::Crossword && !m_isKey ? 17 : 13;
    const qreal alone = std::min({38.0, m_flow.width() / columns, m_flow.room() / rows});
    const qreal shared = (m_flow.room() - below) / rows;
    m_cell = shared < smallest ? alone : std::min(alone, shared);
    m_grid = m_flow.take(rows * m_cell);
    const qreal margin = (m_grid.width() - columns * m_cell) / 2;
    m_grid.adjust(margin, 0, -margin, 0);
}

QRectF GridSheet::cellRect(QPoint cell) const
{
    return {m_grid.topLeft() + QPointF(cell) * m_cell, QSizeF(m_cell, m_cell)};
}

void GridSheet::addLetter(QPoint cell, bool isBold)
{
    // A crossword's letter keeps clear of its number.
    const qreal drop = m_sheet.kind == SheetKind::Crossword ? m_cell * 0.08 : 0;
    m_printout.addText(cellRect(cell).translated(0, drop), m_sheet.grid.at(cell.y()).at(cell.x()),
                       {m_cell * 0.54, isBold, Qt::AlignCenter});
}

void GridSheet::addWordSearch()
{
    m_printout.addBox(m_grid.adjusted(-3, -3, 3, 3), 1.2);
    for (int y = 0; y < m_sheet.grid.size(); ++y) {
        for (int x = 0; x < m_sheet.grid.at(y).size(); ++x) {
            const auto isHere = [=](const SheetItem& item) { return item.run.holds({x, y}); };
            addLetter({x, y},
                      m_isKey && std::any_of(m_sheet.items.begin(), m_sheet.items.end(), isHere));
        }
    }
    for (const SheetItem& item : m_sheet.items) {
        if (m_isKey) {
            m_printout.addRing(cellRect(item.run.start).center(), cellRect(item.run.end()).center(),
                               m_cell * 0.4);
        }
    }
}

void GridSheet::addCrossword()
{
    for (int y = 0; y < m_sheet.grid.size(); ++y) {
        for (int x = 0; x < m_sheet.grid.at(y).size(); ++x) {
            if (m_sheet.grid.at(y).at(x) == LetterGrid::empty)
                continue;
            m_printout.addBox(cellRect({x, y}), 1);
            if (m_isKey || m_sheet.givenCells.contains(QPoint(x, y)))
                addLetter({x, y}, false);
        }
    }
    int numbered = 0;
    for (const SheetItem& item : m_sheet.items) {
        if (m_sheet.hasClues() && std::exchange(numbered, item.number) != item.number) {
            m_printout.addText(cellRect(item.run.start).adjusted(1.3, 0.3, 0, 0),
                               QString::number(item.number), {std::min(8.0, m_cell * 0.29)});
        }
    }
}

QList<PrintBlock> GridSheet::clueBlocks()
{
    if (m_sheet.kind != SheetKind::Crossword || !m_sheet.hasClues())
        return {};
    const TextStyle style{.size = m_sheet.items.size() > 12 ? 9.5 : 11.5};
    const TextStyle bold{style.size, true};
    constexpr qreal indent = 20;
    QList<PrintBlock> blocks;
    for (const bool isAcross : {true, false}) {
        QString heading = isAcross ? tr("Across") : tr("Down");
        for (const SheetItem& item : m_sheet.items) {
            if ((item.run.step.x() != 0) != isAcross)
                continue;
            const QString clue =
                item.clue.isEmpty() ? tr("Unscramble: %1").arg(joined(item.letters)) : item.clue;
            const QString text = m_isKey ? item.answer : clue + "\u00a0(" + lengthsOf(item) + u')';
            // The heading shares a block with its first clue, so that it never ends a column.
            const qreal head = heading.isEmpty() ? 0 : 24;
            const qreal height = Printout::heightOf(text, m_flow.columnWidth(2) - indent, style);
            blocks.append({head + height + 3, [=, this](const QRectF& rect) {
                               m_printout.addText(rect.adjusted(0, 5, 0, 0), heading, {12, true});
                               m_printout.addText(rect.adjusted(0, head, 0, 0),
                                                  QString::number(item.number), bold);
                               m_printout.addText(rect.adjusted(indent, head, 0, 0), text, style);
                           }});
            heading.clear();
        }
    }
    return blocks;
}

} // namespace wordhall
