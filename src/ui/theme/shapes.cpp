#include "ui/theme/shapes.h"

#include "ui/theme/theme.h"

#include <QPainterPath>

namespace wordhall {

void paintBox(QPainter& painter, const QRectF& rect, qreal radius, const QColor& fill,
              const QColor& border, qreal borderWidth)
{
    const qreal inset = border.isValid() ? borderWidth / 2 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.setPen(border.isValid() ? QPen(border, borderWidth) : QPen(Qt::NoPen));
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset),
                            std::max(0.0, radius - inset), std::max(0.0, radius - inset));
    painter.restore();
}

void paintFocusRing(QPainter& painter, const QRectF& rect, qreal radius)
{
    const Theme& look = theme();
    // A strip of background inside the ring keeps it apart from any fill.
    paintBox(painter, rect, radius, {}, look.paper, look.px(look.focusWidth + 2));
    paintBox(painter, rect, radius, {}, look.focus, look.px(look.focusWidth));
}

QPen roundPen(const QColor& colour, qreal width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void fillShape(QPainter& painter, const QColor& colour)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
}

void paintCorners(QPainter& painter, const QRectF& rect, qreal radius, const QColor& behind)
{
    QPainterPath corners;
    corners.addRect(rect.adjusted(-1, -1, 1, 1));
    corners.addRoundedRect(rect, radius, radius);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(corners, behind);
    painter.restore();
}

void paintStroke(QPainter& painter, const QRectF& rect, std::initializer_list<QPointF> points,
                 const QColor& colour, qreal width)
{
    QPolygonF line;
    for (const QPointF& point : points)
        line << rect.topLeft() + QPointF(point.x() * rect.width(), point.y() * rect.height());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(roundPen(colour, width));
    painter.drawPolyline(line);
    painter.restore();
}

} // namespace wordhall
