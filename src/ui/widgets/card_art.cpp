#include "ui/widgets/card_art.h"

#include "ui/shell/page_info.h"
#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace wordhall {

CardArt::CardArt(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void CardArt::setGame(const QString& id)
{
    const PageInfo page = pageInfo(id);
    m_paint = page.paintArt;
    setAccessibleName(tr("Picture of %1").arg(page.title));
    update();
}

QSize CardArt::sizeHint() const
{
    return {theme().px(120), theme().px(64)};
}

void CardArt::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.save();
    if (m_paint)
        m_paint(painter, rect());
    painter.restore();
    paintCorners(painter, rect(), theme().px(Theme::radius),
                 m_isOnPaper ? theme().paper : theme().surface);
}

void beginCardArt(QPainter& painter, const QRect& area, const QColor& backdrop)
{
    painter.fillRect(area, theme().kind == ThemeKind::HighContrast ? theme().surface : backdrop);
    painter.translate(QRectF(area).center());
    const qreal scale = std::min(area.width() / 260.0, area.height() / 180.0);
    painter.scale(scale, scale);
}

} // namespace wordhall
