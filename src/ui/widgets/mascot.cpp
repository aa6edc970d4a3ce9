#include "ui/widgets/mascot.h"

#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"

#include <QPainterPath>

// The mascot is drawn 40 wide, round the origin.

namespace wordhall {
namespace {

using Feeling = Mascot::Feeling;

constexpr qreal uneasy = 0.25;
constexpr qreal anxious = 0.55;
constexpr qreal terrified = 0.8;

void paintMascotLimbs(QPainter& painter, const Mascot& mascot, qreal side)
{
    const auto limb = [&](QPointF from, QPointF joint, QPointF end) {
        const auto mirrored = [side](QPointF point) {
            return QPointF(point.x() * side, point.y());
        };
        QPainterPath path(mirrored(from));
        path.quadTo(mirrored(joint), mirrored(end));
        painter.strokePath(path, roundPen(theme().ink, 2.8));
    };
    const qreal worry = mascot.worry;
    switch (mascot.feeling) {
    case Feeling::Watching:
        // The hands rise to the strings, and the knees draw up.
        limb({19, 2}, {28 + 4 * worry, 6 - 22 * worry}, {30 - 18 * worry * worry, 10 - 37 * worry});
        limb({8, 18}, {8 - 6 * worry, 27}, {11 + 3 * worry, 31 - 2 * worry});
        break;
    case Feeling::Cheering:
    case Feeling::Falling:
        limb({19, 0}, {30, -5}, {33, -21});
        limb({8, 18}, {11, 27}, {18, 30});
        break;
    case Feeling::Dazed:
        limb({19, 4}, {26, 8}, {29, 17});
        limb({8, 17}, {16, 27}, {25, 22});
        break;
    }
}

void paintMascotEye(QPainter& painter, const Mascot& mascot, qreal side)
{
    const QColor ink = theme().onTile;
    const QPointF eye(8 * side, -5);
    const qreal worry = mascot.feeling == Feeling::Falling ? 1 : mascot.worry;
    painter.setPen(roundPen(ink, 1.8));
    if (mascot.feeling == Feeling::Cheering) {
        QPainterPath arch(eye + QPointF(-3.4, 1));
        arch.quadTo(eye + QPointF(0, -5), eye + QPointF(3.4, 1));
        painter.strokePath(arch, painter.pen());
    } else if (mascot.feeling == Feeling::Dazed) {
        painter.drawPolyline(
            QPolygonF{{eye + QPointF(2.6 * side, -2.8), eye + QPointF(-2.6 * side, 0),
                       eye + QPointF(2.6 * side, 2.8)}});
    } else {
        if (worry > uneasy)
            painter.drawLine(eye + QPointF(4 * side, -5 - worry),
                             eye + QPointF(-3 * side, -5 - 5 * worry));
        if (worry > anxious) {
            painter.setPen(roundPen(ink, 0.9));
            painter.setBrush(Qt::white);
            painter.drawEllipse(eye, 3 + 1.6 * worry, 3.4 + 1.6 * worry);
        }
        fillShape(painter, ink);
        // It looks down at the ground.
        painter.drawEllipse(eye + QPointF(0, worry > anxious ? 1.4 : 0), 2.2,
                            worry > anxious ? 2.2 : 2.8);
    }
}

void paintMascotMouth(QPainter& painter, const Mascot& mascot)
{
    const QColor ink = theme().onTile;
    QPainterPath mouth;
    if (mascot.feeling == Feeling::Cheering) {
        mouth.moveTo(-7, 2);
        mouth.cubicTo({-6, 15}, {6, 15}, {7, 2});
        painter.fillPath(mouth, ink);
        fillShape(painter, theme().balloons.first());
        painter.drawEllipse(QPointF(0, 9), 3.2, 2);
    } else if (mascot.feeling == Feeling::Dazed) {
        mouth.moveTo(-6, 7);
        mouth.cubicTo({-2, 2}, {2, 12}, {6, 7});
        painter.strokePath(mouth, roundPen(ink, 2));
    } else if (mascot.feeling == Feeling::Falling || mascot.worry > terrified) {
        fillShape(painter, ink);
        painter.drawEllipse(QPointF(0, 8), 3.8, 4.8);
    } else {
        const qreal smile = 1 - 2.6 * mascot.worry;
        mouth.moveTo(-5.5, 6 - 2 * smile);
        mouth.quadTo({0, 6 + 6 * smile}, {5.5, 6 - 2 * smile});
        painter.strokePath(mouth, roundPen(ink, 2));
    }
}

void paintSweat(QPainter& painter, QPointF at)
{
    QPainterPath drop(at + QPointF(0, -5));
    drop.cubicTo(at + QPointF(7, 5), at + QPointF(-7, 5), at + QPointF(0, -5));
    painter.fillPath(drop, QColor(0x4f8fd9));
}

void paintSpark(QPainter& painter, QPointF at, qreal size)
{
    QPainterPath spark(at + QPointF(0, -size));
    for (const QPointF tip :
         {QPointF(size, 0), QPointF(0, size), QPointF(-size, 0), QPointF(0, -size)})
        spark.quadTo(at, at + tip);
    painter.fillPath(spark, theme().near);
}

} // namespace

void Mascot::paint(QPainter& painter, QPointF centre, qreal size) const
{
    const Theme& look = theme();
    painter.save();
    painter.translate(centre);
    painter.scale(size / 40, size / 40);
    painter.rotate(tilt);
    for (const qreal side : {-1.0, 1.0}) {
        if (hasLimbs)
            paintMascotLimbs(painter, *this, side);
    }
    paintBox(painter, {-20, -20, 40, 40}, 8, blend(look.tile, QColor(0x3a2400), 0.3));
    paintBox(painter, {-20, -20, 40, 37}, 8, look.tile);
    for (const qreal side : {-1.0, 1.0}) {
        fillShape(painter, blend(look.tile, look.balloons.first(), 0.35));
        painter.drawEllipse(QPointF(13.5 * side, 3), 3.2, 2.4);
        paintMascotEye(painter, *this, side);
    }
    paintMascotMouth(painter, *this);
    if (feeling == Feeling::Watching && worry > anxious)
        paintSweat(painter, {16.5, -12});
    if (feeling == Feeling::Dazed) {
        for (const QPointF at : {QPointF(-15, -27), QPointF(1, -33), QPointF(16, -26)})
            paintSpark(painter, at, 6);
    } else if (feeling == Feeling::Cheering) {
        for (const QPointF at :
             {QPointF(-43, -8), QPointF(44, -4), QPointF(-33, 16), QPointF(35, 19)})
            paintSpark(painter, at, at.y() < 0 ? 7 : 4.5);
    }
    painter.restore();
}

} // namespace wordhall
