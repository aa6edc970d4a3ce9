#include "ui/widgets/illustrations.h"

#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"
#include "ui/widgets/mascot.h"

#include <QEasingCurve>
#include <QPainterPath>
#include <QPixmapCache>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace wordhall {
namespace {

// Scenes are drawn on a stage 200 wide and 240 high, whose ground lies at 216.
constexpr QSizeF stageSize(200, 240);
constexpr int sceneStages = 7;

void paintCloud(QPainter& painter, QPointF at, qreal size)
{
    const Theme& look = theme();
    fillShape(painter, blend(look.sky, Qt::white, look.kind == ThemeKind::Light ? 0.8 : 0.1));
    painter.drawRoundedRect(QRectF(at.x() - 2 * size, at.y(), 4 * size, size), size / 2, size / 2);
    painter.drawEllipse(at + QPointF(-0.55 * size, 0.1 * size), 0.75 * size, 0.75 * size);
    painter.drawEllipse(at + QPointF(0.5 * size, 0), size * 0.95, size * 0.95);
}

/// `view` is the part of the stage that shows, which may be wider or taller than the stage.
void paintLandscape(QPainter& painter, const QRectF& view)
{
    const Theme& look = theme();
    paintCloud(painter, {view.left() + view.width() * 0.17, 134}, 11);
    paintCloud(painter, {view.left() + view.width() * 0.86, 108}, 8);
    paintCloud(painter, {view.left() + view.width() * 0.8, view.top() / 2 + 14}, 7);
    const auto hill = [&](qreal left, qreal crest, qreal right, const QColor& colour) {
        QPainterPath path({view.left(), left});
        path.cubicTo({view.left() + view.width() * 0.35, crest},
                     {view.left() + view.width() * 0.6, 2 * right - crest}, {view.right(), right});
        path.lineTo(view.bottomRight());
        path.lineTo(view.bottomLeft());
        painter.fillPath(path, colour);
    };
    hill(196, 166, 188, blend(look.hill, look.sky, 0.5));
    hill(214, 206, 211, look.hill);
}

/// Turns the painter to the stage's units, and returns the part of the stage that `rect` shows.
QRectF enterStage(QPainter& painter, const QRectF& rect)
{
    const qreal scale =
        std::min(rect.width() / stageSize.width(), rect.height() / stageSize.height());
    const QSizeF shown = rect.size() / scale;
    const QRectF view(QPointF((stageSize.width() - shown.width()) / 2,
                              (stageSize.height() - shown.height()) * 0.7),
                      shown);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.topLeft());
    painter.scale(scale, scale);
    painter.translate(-view.topLeft());
    return view;
}

void paintBackdrop(QPainter& painter, const QRectF& rect)
{
    painter.save();
    painter.fillRect(rect, theme().sky);
    paintLandscape(painter, enterStage(painter, rect));
    painter.restore();
}

/// A large backdrop is slow to draw in every frame. A small one is not worth its memory.
void stampBackdrop(QPainter& painter, const QRectF& rect)
{
    constexpr int mostPixelsDrawn = 250'000;
    const qreal ratio = painter.device()->devicePixelRatioF();
    const QSize size = (rect.size() * ratio).toSize();
    if (size.width() * size.height() <= mostPixelsDrawn)
        return paintBackdrop(painter, rect);
    const QString key =
        QString::asprintf("backdrop %d %dx%d", int(theme().kind), size.width(), size.height());
    QPixmap backdrop;
    if (!QPixmapCache::find(key, &backdrop)) {
        backdrop = QPixmap(size);
        QPainter onBackdrop(&backdrop);
        paintBackdrop(onBackdrop, backdrop.rect());
        onBackdrop.end();
        QPixmapCache::insert(key, backdrop);
    }
    painter.drawPixmap(rect, backdrop, backdrop.rect());
}

void paintBalloon(QPainter& painter, QPointF at, const QColor& colour)
{
    QPainterPath body(at + QPointF(0, 24));
    body.cubicTo(at + QPointF(-27, 10), at + QPointF(-22, -22), at + QPointF(0, -22));
    body.cubicTo(at + QPointF(22, -22), at + QPointF(27, 10), at + QPointF(0, 24));
    painter.fillPath(body, colour);
    fillShape(painter, colour.darker(115));
    painter.drawPolygon(
        QPolygonF{{at + QPointF(0, 22), at + QPointF(-3, 28), at + QPointF(3, 28)}});
    QPainterPath shine(at + QPointF(-12, -5));
    shine.quadTo(at + QPointF(-11, -14), at + QPointF(-4, -16));
    painter.strokePath(shine, roundPen(blend(colour, Qt::white, 0.65), 2.6));
}

void paintBurst(QPainter& painter, QPointF at, const QColor& colour, qreal age)
{
    painter.setPen(roundPen(colour, 4 * (1 - age)));
    for (int ray = 0; ray < 8; ++ray) {
        const QPointF out = QLineF::fromPolar(1, ray * 45 + 10).p2();
        painter.drawLine(at + out * (8 + 18 * age), at + out * (16 + 14 * age));
    }
}

struct SceneMoment {
    qreal misses;
    bool solved;
    qreal finale;

    bool isLost() const { return misses > sceneStages - 1; }
    /// Three hops, each lower than the last.
    qreal hop() const
    {
        return solved ? 16 * (1 - finale) * std::abs(std::sin(3 * std::numbers::pi * finale)) : 0;
    }
    Mascot mascot() const
    {
        if (solved)
            return {Mascot::Feeling::Cheering, 0, 12 * (1 - finale) * std::sin(18 * finale)};
        if (isLost())
            return {finale < 0.4 ? Mascot::Feeling::Falling : Mascot::Feeling::Dazed, 1,
                    -14 * std::min(1.0, 2.5 * finale)};
        // Each miss gives it a jolt.
        const qreal jolt =
            14 * (std::ceil(misses) - misses) * std::sin(4 * std::numbers::pi * misses);
        return {Mascot::Feeling::Watching, misses / (sceneStages - 1), jolt};
    }
};

void paintBunch(QPainter& painter, QPointF knot, qreal misses)
{
    const Theme& look = theme();
    constexpr QPointF bunch[sceneStages] = {{-62, -66}, {62, -68}, {-40, -98}, {40, -100},
                                            {-24, -58}, {25, -60}, {0, -92}};
    painter.save();
    painter.translate(knot);
    painter.scale(0.78, 0.78);
    painter.setPen(roundPen(look.outline, 1.2));
    for (int balloon = int(std::ceil(misses)); balloon < sceneStages; ++balloon)
        painter.drawPolyline(
            QPolygonF{{QPointF(0, 14), QPointF(), bunch[balloon] + QPointF(0, 27)}});
    for (const int balloon : {2, 3, 0, 1, 6, 4, 5}) {
        const QColor colour = look.balloons.at(balloon % look.balloons.size());
        if (balloon >= misses)
            paintBalloon(painter, bunch[balloon], colour);
        else if (misses - balloon < 1)
            paintBurst(painter, bunch[balloon], colour, misses - balloon);
    }
    painter.restore();
}

// The mascot sinks a little as each balloon pops, and with the last one bounces on the grass.
void paintBalloonScene(QPainter& painter, const SceneMoment& moment)
{
    const QPointF knot(100, 102 + moment.misses * 2.5 - moment.hop() / 2);
    QPointF centre = knot + QPointF(0, 34 - moment.hop() / 4);
    if (moment.isLost()) {
        const qreal fallen = QEasingCurve(QEasingCurve::OutBounce).valueForProgress(moment.finale);
        centre.ry() += (198 - centre.y()) * fallen;
    }
    fillShape(painter, theme().hill.darker(115));
    painter.drawEllipse(QPointF(100, 226), (centre.y() - 95) / 2.8, 4);
    paintBunch(painter, knot, moment.misses);
    moment.mascot().paint(painter, centre, 54);
}

// Seven stages: the rope, the head, the body, two arms and two legs.
void paintGallowsScene(QPainter& painter, const SceneMoment& moment)
{
    const Theme& look = theme();
    const QColor shade = look.wood.darker(122);
    painter.setPen(roundPen(shade, 7));
    painter.drawLine(QPointF(50, 68), QPointF(86, 30));
    painter.drawLine(QPointF(50, 186), QPointF(72, 212));
    paintBox(painter, {43, 18, 13, 198}, 3, look.wood);
    paintBox(painter, {32, 22, 118, 12}, 3, look.wood);
    paintBox(painter, {22, 210, 84, 12}, 3, shade);
    fillShape(painter, shade);
    painter.drawEllipse(QPointF(49.5, 28), 2, 2);

    Mascot mascot = moment.mascot();
    if (moment.solved) {
        mascot.paint(painter, {136, 176 - moment.hop()}, 50);
        return;
    }
    mascot.hasLimbs = false;
    const auto grown = [&moment](int stage) { return std::clamp(moment.misses - stage, 0.0, 1.0); };
    const auto limb = [&](int stage, QPointF from, QPointF reach, const QPen& pen) {
        painter.setPen(pen);
        if (grown(stage) > 0)
            painter.drawLine(from, from + reach * grown(stage));
    };
    limb(0, {132, 22}, {0, 40}, roundPen(look.outline, 3.5));
    limb(3, {120, 105}, {-21, 25}, roundPen(look.ink, 5));
    limb(4, {144, 105}, {21, 25}, roundPen(look.ink, 5));
    limb(5, {126, 140}, {-8, 38}, roundPen(look.ink, 5));
    limb(6, {138, 140}, {8, 38}, roundPen(look.ink, 5));
    if (grown(2) > 0)
        paintBox(painter, {118, 96, 28, 48 * grown(2)}, 10, look.accent);
    if (grown(1) > 0)
        mascot.paint(painter, {132, 78}, 44 * grown(1));
}

} // namespace

void paintHangmanScene(QPainter& painter, const QRectF& rect, PictureKind kind, qreal misses,
                       bool solved, qreal finale)
{
    painter.save();
    painter.setClipRect(rect);
    stampBackdrop(painter, rect);
    enterStage(painter, rect);
    const SceneMoment moment{misses, solved, finale};
    if (kind == PictureKind::Balloons)
        paintBalloonScene(painter, moment);
    else
        paintGallowsScene(painter, moment);
    painter.restore();
}

void paintAppIcon(QPainter& painter, const QRectF& rect)
{
    const Theme look = Theme::of(ThemeKind::Light);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.topLeft());
    painter.scale(rect.width() / 64, rect.height() / 64);
    paintBox(painter, {2, 2, 60, 60}, 14, look.accent);
    painter.translate(32, 32);
    painter.rotate(-7);
    paintBox(painter, {-20, -20, 40, 41}, 7, blend(look.tile, QColor(0x3a2400), 0.3));
    paintBox(painter, {-20, -20, 40, 37}, 7, look.tile);
    paintStroke(painter, {-12, -10, 24, 17}, {{0, 0}, {0.24, 1}, {0.5, 0.15}, {0.76, 1}, {1, 0}},
                look.onTile, 4.4);
    painter.restore();
}

QIcon appIcon()
{
    QIcon icon;
    for (const int size : {16, 32, 48, 128}) {
        QPixmap pixmap(size, size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paintAppIcon(painter, pixmap.rect());
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

} // namespace wordhall
