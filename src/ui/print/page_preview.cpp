#include "ui/print/page_preview.h"

#include "ui/theme/theme.h"

namespace wordhall {

PagePreview::PagePreview(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PagePreview::showPage(const Printout& printout, int page)
{
    m_printout = printout;
    m_page = page;
    setAccessibleDescription(printout.textOf(page).split(u'\n').mid(0, 6).join(". "));
    update();
}

void PagePreview::paintEvent(QPaintEvent*)
{
    if (m_page >= m_printout.pageCount())
        return;
    QRectF paper({}, m_printout.pageSize().scaled(size() - QSize(2, 2), Qt::KeepAspectRatio));
    paper.moveCenter(QRectF(rect()).center());
    QPainter painter(this);
    painter.setPen(theme().outline);
    painter.setBrush(Qt::white);
    painter.drawRect(paper.toRect());
    m_printout.paintPage(painter, m_page, paper);
}

} // namespace wordhall
