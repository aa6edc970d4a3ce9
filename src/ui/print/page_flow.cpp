#include "ui/print/page_flow.h"

#include <algorithm>
#include <cmath>

namespace wordhall {
namespace {

constexpr qreal columnGap = 18;

bool fitsInColumns(const QList<PrintBlock>& blocks, int columns, qreal height)
{
    qreal used = 0;
    for (const PrintBlock& block : blocks) {
        if (used + block.height > height) {
            --columns;
            used = 0;
        }
        used += block.height;
        if (columns == 0 || used > height)
            return false;
    }
    return true;
}

} // namespace

PageFlow::PageFlow(Printout& printout, QString runningTitle)
    : m_printout(printout), m_runningTitle(std::move(runningTitle)), m_top(printout.body().top())
{
    printout.newPage();
}

qreal PageFlow::columnWidth(int columns) const
{
    return (width() - columnGap * (columns - 1)) / columns;
}

void PageFlow::turnPage()
{
    const TextStyle style{.size = 9};
    const QRectF body = m_printout.body();
    m_printout.newPage();
    m_printout.addText(body, Printout::elided(m_runningTitle, width(), style), style);
    m_top = body.top() + 26;
    m_isPageFresh = true;
}

QRectF PageFlow::take(qreal height)
{
    if (height > room() + 0.01 && !m_isPageFresh)
        turnPage();
    m_isPageFresh = false;
    m_top += height;
    return {m_printout.body().left(), m_top - height, width(), height};
}

void PageFlow::addParagraph(const QString& text, const TextStyle& style)
{
    const QRectF rect = take(Printout::heightOf(text, width(), style));
    m_printout.addText(rect, text, style);
}

qreal PageFlow::heightIn(const QList<PrintBlock>& blocks, int columns)
{
    qreal height = 0;
    for (const PrintBlock& block : blocks)
        height += block.height / columns;
    while (!fitsInColumns(blocks, columns, height))
        height += 1;
    return height;
}

void PageFlow::addColumns(QList<PrintBlock> blocks, int columns)
{
    while (!blocks.isEmpty()) {
        if (blocks.first().height > room() && !m_isPageFresh)
            turnPage();
        const QRectF area =
            take(std::max(blocks.first().height, std::min(room(), heightIn(blocks, columns))));
        for (int column = 0; column < columns; ++column) {
            const qreal left = area.left() + column * (columnWidth(columns) + columnGap);
            for (qreal used = 0;
                 !blocks.isEmpty() && used + blocks.first().height <= area.height();) {
                const PrintBlock block = blocks.takeFirst();
                block.draw({left, area.top() + used, columnWidth(columns), block.height});
                used += block.height;
            }
        }
    }
}

void PageFlow::fillWith(QList<PrintBlock> blocks, int columns)
{
    constexpr qreal mostExtra = 50;
    const qreal rows = std::ceil(qreal(blocks.size()) / columns);
    const qreal extra = std::clamp(
        (room() - heightIn(blocks, columns)) / (rows + columns - 1) - 0.2, 0.0, mostExtra);
    for (PrintBlock& block : blocks)
        block.height += extra;
    addColumns(blocks, columns);
}

} // namespace wordhall
