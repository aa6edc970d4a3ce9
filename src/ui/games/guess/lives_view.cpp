#include "ui/games/guess/lives_view.h"

#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"

#include <QPainterPath>

#include <utility>

namespace wordhall {
namespace {

constexpr int heartPitch = 20;

} // namespace

void LivesView::setLives(int left, int all)
{
    m_left = left;
    if (std::exchange(m_all, all) != all)
        updateGeometry();
    setVisible(all > 0);
    setAccessibleName(tr("Lives left: %1.").arg(left));
    update();
}

QSize LivesView::sizeHint() const
{
    return QSize(m_all, 1) * theme().px(heartPitch);
}

void LivesView::paintEvent(QPaintEvent*)
{
    QPainterPath heart({10, 7.5});
    heart.cubicTo({7, 1}, {-3, 6}, {10, 17});
    heart.cubicTo({23, 6}, {13, 1}, {10, 7.5});
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(0, (height() - theme().px(heartPitch)) / 2.0);
    painter.scale(theme().scale, theme().scale);
    for (int life = 0; life < m_all; ++life) {
        painter.setPen(roundPen(life < m_left ? theme().danger : theme().outline, 1.4));
        painter.setBrush(life < m_left ? QBrush(theme().danger) : QBrush());
        painter.drawPath(heart);
        painter.translate(heartPitch, 0);
    }
}

} // namespace wordhall
