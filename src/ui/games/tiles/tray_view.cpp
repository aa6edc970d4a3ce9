#include "ui/games/tiles/tray_view.h"

#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"
#include "ui/widgets/accessibility.h"
#include "words/rack.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

#include <algorithm>
#include <cmath>
#include <utility>

namespace wordhall {
namespace {

constexpr int largestTrayTile = 96;
// In tile pitches: the two rows, the gap between them, and room above for a word to rise into.
constexpr qreal trayHeadroom = 0.12;
constexpr qreal trayRowDistance = 1.22;
constexpr qreal trayHeight = trayHeadroom + trayRowDistance + 1;

} // namespace

TrayView::TrayView(QWidget* parent) : QWidget(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    m_slide.setDuration(Theme::animationMs / 2);
    m_slide.setEasingCurve(QEasingCurve::OutCubic);
    m_dismissal.setDuration(2 * Theme::animationMs);
    connect(&m_tray, &TileTray::changed, this, &TrayView::slide);
}

void TrayView::setTiles(const QString& tiles, const LetterNumbers& values)
{
    m_values = values;
    m_grip.reset();
    m_cursor = -1;
    m_painted = QList<QRectF>(tiles.size());
    m_dismissal.stop();
    m_tray.setTiles(tiles);
}

void TrayView::slide()
{
    m_from = m_painted;
    m_slide.play();
    QStringList left;
    for (const int tile : m_tray.rack()) {
        if (!m_tray.isLaid(tile))
            left.append(m_tray.face(tile));
    }
    const QString tiles = tr("Tiles: %1").arg(left.join(", "));
    setAccessibleName(
        m_tray.laid().isEmpty() ? tiles : tr("Your word: %1").arg(m_tray.word()) + ". " + tiles);
    update();
}

void TrayView::dismissWord(bool accepted)
{
    m_dismissed.clear();
    for (const int tile : m_tray.laid()) {
        m_dismissed.append({m_tray.face(tile), accepted ? TileLook::Right : TileLook::Missed});
        m_painted[tile] = {};
    }
    m_dismissal.play();
    m_tray.clear();
}

qreal TrayView::pitch() const
{
    const qreal columns = qreal(std::max<qsizetype>(1, m_tray.tiles().size()));
    return std::floor(
        std::min({width() / columns, height() / trayHeight, qreal(theme().px(largestTrayTile))}));
}

QRectF TrayView::slotRect(int row, qsizetype place) const
{
    const qreal step = pitch();
    const qsizetype columns = m_tray.tiles().size();
    const qsizetype column = Alphabet::isRightToLeft(m_tray.tiles()) ? columns - 1 - place : place;
    const qreal margin = std::round(step * 0.05);
    const QPointF corner((width() - step * qreal(columns)) / 2 + step * qreal(column),
                         (height() - step * trayHeight) / 2 +
                             step * (trayHeadroom + row * trayRowDistance));
    return QRectF(corner.toPoint(), QSizeF(step, step)).adjusted(margin, margin, -margin, -margin);
}

qsizetype TrayView::placeAt(qreal x) const
{
    const qreal stride = slotRect(0, 1).x() - slotRect(0, 0).x();
    return stride == 0 ? 0 : qRound((x - slotRect(0, 0).center().x()) / stride);
}

QRectF TrayView::tileRect(int tile) const
{
    return m_tray.isLaid(tile) ? slotRect(0, m_tray.laid().indexOf(tile))
                               : slotRect(1, m_tray.rack().indexOf(tile));
}

QRectF TrayView::shownRect(int tile) const
{
    const QRectF rest = tileRect(tile);
    if (m_grip && m_grip->isDragging && m_grip->tile == tile)
        return rest.translated(m_grip->moved);
    const QRectF from = m_from.value(tile);
    return from.isNull()
               ? rest
               : rest.translated((from.center() - rest.center()) * (1 - m_slide.progress()));
}

TileFace TrayView::faceOf(int tile) const
{
    return {m_tray.face(tile), TileLook::Wood,
            m_values.isEmpty() ? -1 : m_values.value(m_tray.tiles().at(tile))};
}

void TrayView::paintDismissedWord(QPainter& painter) const
{
    const qreal time = m_dismissal.progress();
    for (qsizetype place = m_tray.laid().size(); time < 1 && place < m_dismissed.size(); ++place) {
        const TileFace& face = m_dismissed.at(place);
        const qreal hop = std::clamp(time * 2.4 - qreal(place) * 0.14, 0.0, 1.0);
        const QPointF offset = face.look == TileLook::Right
                                   ? QPointF(0, -std::sin(hop * M_PI) * trayHeadroom)
                                   : QPointF(std::sin(time * 7 * M_PI) * (1 - time) * 0.1, 0);
        painter.setOpacity(std::min(1.0, 4 * (1 - time)));
        paintBox(painter, wordSlot(place).adjusted(-1, -1, 1, 1), 0, theme().paper);
        paintTile(painter, wordSlot(place).translated(offset * pitch()), face);
    }
    painter.setOpacity(1);
}

void TrayView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const int count = int(m_tray.tiles().size());
    const qsizetype laid = m_tray.laid().size();
    for (int place = 0; place < count; ++place) {
        const bool isNext = place == laid && hasFocus();
        paintTile(painter, wordSlot(place), {{}, isNext ? TileLook::Cursor : TileLook::Empty});
        paintBox(painter, slotRect(1, place).adjusted(1, 1, -1, -1), pitch() * 0.15, theme().spent);
    }
    paintDismissedWord(painter);
    const int gripped = m_grip ? m_grip->tile : -1;
    for (int tile = 0; tile < count; ++tile) {
        m_painted[tile] = shownRect(tile);
        if (tile != gripped)
            paintTile(painter, m_painted.at(tile), faceOf(tile));
    }
    if (gripped >= 0) {
        const qreal lift = pitch() * 0.04;
        paintTile(painter, m_painted.at(gripped).adjusted(-lift, -lift, lift, lift),
                  faceOf(gripped));
    }
    if (hasFocus() && m_cursor >= 0) {
        const qreal ring = std::round(pitch() * 0.05);
        paintFocusRing(painter, slotRect(1, m_cursor).adjusted(-ring, -ring, ring, ring),
                       pitch() * 0.2);
    }
}

void TrayView::lay(int tile, qsizetype place)
{
    if (m_tray.tiles().at(tile) == blankTile && !m_tray.isLaid(tile))
        emit blankChosen(tile, int(place));
    else
        m_tray.lay(tile, place);
}

void TrayView::toggle(int tile)
{
    if (m_tray.isLaid(tile))
        m_tray.takeBack(tile);
    else
        lay(tile, m_tray.laid().size());
}

int TrayView::tileAt(QPointF point) const
{
    // The gap round a tile belongs to it, so that no click between two is lost.
    const qreal gap = pitch() * 0.06;
    for (int tile = 0; tile < m_tray.tiles().size(); ++tile) {
        if (tileRect(tile).adjusted(-gap, -gap, gap, gap).contains(point))
            return tile;
    }
    return -1;
}

void TrayView::mousePressEvent(QMouseEvent* event)
{
    const int tile = tileAt(event->position());
    if (event->button() == Qt::LeftButton && tile >= 0)
        m_grip = Grip{tile, event->position()};
    m_cursor = -1;
    update();
}

void TrayView::mouseMoveEvent(QMouseEvent* event)
{
    setCursor(m_grip || tileAt(event->position()) >= 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (!m_grip)
        return;
    m_grip->moved = event->position() - m_grip->pressedAt;
    // A hurried click slips a little, and must still count as a click.
    const qreal slip = std::max<qreal>(QApplication::startDragDistance(), pitch() / 4);
    m_grip->isDragging = m_grip->isDragging || m_grip->moved.manhattanLength() > slip;
    update();
}

void TrayView::mouseReleaseEvent(QMouseEvent*)
{
    if (!m_grip)
        return;
    const QPointF drop = shownRect(m_grip->tile).center();
    const Grip grip = *m_grip;
    m_grip.reset();
    if (!grip.isDragging)
        toggle(grip.tile);
    else if (drop.y() < (slotRect(0, 0).bottom() + slotRect(1, 0).top()) / 2)
        lay(grip.tile, placeAt(drop.x()));
    else
        m_tray.moveOnRack(grip.tile, placeAt(drop.x()));
    update();
}

void TrayView::keyPressEvent(QKeyEvent* event)
{
    const qsizetype count = m_tray.tiles().size();
    const int key = event->key();
    if (count == 0 || event->modifiers().testFlag(Qt::AltModifier) ||
        (key != Qt::Key_Left && key != Qt::Key_Right && key != Qt::Key_Up && key != Qt::Key_Down))
        return QWidget::keyPressEvent(event);
    if (key == Qt::Key_Down) {
        m_tray.undo();
    } else if (key == Qt::Key_Up && m_cursor >= 0) {
        toggle(m_tray.rack().at(m_cursor));
    } else {
        const bool goesOn = (key == Qt::Key_Right) != Alphabet::isRightToLeft(m_tray.tiles());
        m_cursor = m_cursor < 0 ? 0 : (m_cursor + (goesOn ? 1 : count - 1)) % count;
        const int tile = m_tray.rack().at(m_cursor);
        announce(this,
                 m_tray.isLaid(tile) ? tr("%1, in use").arg(m_tray.face(tile)) : m_tray.face(tile));
        update();
    }
}

QSize TrayView::sizeHint() const
{
    const int least = theme().px(Theme::target + 2);
    return {8 * least, qCeil(least * trayHeight)};
}

void TrayView::resizeEvent(QResizeEvent*)
{
    // It takes the height that its width can use, and leaves the rest to its neighbours.
    const int widest = std::min(width() / 8, theme().px(largestTrayTile));
    setMaximumHeight(std::max(sizeHint().height(), qCeil(widest * trayHeight)));
}

} // namespace wordhall
