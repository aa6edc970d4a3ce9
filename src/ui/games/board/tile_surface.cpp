#include "ui/games/board/tile_surface.h"

#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace wordhall {

TileFace faceOf(board::Tile tile, const board::Letters& letters)
{
    return {tile == board::blank ? QString() : letters.word({tile}), TileLook::Wood,
            board::rackTile(tile) == board::blank ? -1 : letters.value(tile)};
}

void paintBoardTile(QPainter& painter, const QRectF& rect, board::Tile tile,
                    const board::Letters& letters)
{
    paintTile(painter, rect, faceOf(tile, letters));
    const qreal inset = rect.width() * 0.08;
    if (board::rackTile(tile) == board::blank)
        paintBox(painter, rect.adjusted(inset, inset / 2, -inset, -1.5 * inset), rect.width() / 2,
                 {}, blend(theme().tile, theme().onTile, 0.45), std::max(1.0, inset / 3));
}

void TileSurface::bind(const board::Letters& letters, board::Draft* draft)
{
    m_letters = &letters;
    m_draft = draft;
    if (draft)
        connect(draft, &board::Draft::changed, this, qOverload<>(&QWidget::update));
}

void TileSurface::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->position();
    m_pressedTile = m_draft && event->button() == Qt::LeftButton ? tileAt(m_pressedAt) : -1;
}

void TileSurface::mouseMoveEvent(QMouseEvent* event)
{
    // A hurried click slips a little, and must still count as a click.
    const qreal slip = std::max<qreal>(QApplication::startDragDistance(), pitch() / 3);
    if (!m_ghost && m_pressedTile >= 0 && m_pressedTile < m_draft->tiles().size() &&
        (event->position() - m_pressedAt).manhattanLength() > slip) {
        const int side = theme().px(48);
        QPixmap picture(QSize(side, side) * devicePixelRatioF());
        picture.setDevicePixelRatio(devicePixelRatioF());
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paintBoardTile(painter, QRectF(0, 0, side, side), m_draft->tiles().at(m_pressedTile).tile,
                       letters());
        painter.end();
        m_ghost = new QLabel(window());
        m_ghost->setAttribute(Qt::WA_TransparentForMouseEvents);
        m_ghost->setPixmap(picture);
        m_ghost->resize(side, side);
        connect(this, &QObject::destroyed, m_ghost, &QObject::deleteLater);
        update();
    }
    if (m_ghost) {
        m_ghost->move(mapTo(window(), event->position().toPoint()) - m_ghost->rect().center());
        m_ghost->show();
    }
}

void TileSurface::mouseReleaseEvent(QMouseEvent* event)
{
    const bool wasDragged = m_ghost;
    delete m_ghost;
    if (wasDragged && m_pressedTile < m_draft->tiles().size())
        emit dropped(m_pressedTile, mapToGlobal(event->position().toPoint()));
    else if (event->button() == Qt::LeftButton)
        click(m_pressedAt);
    m_pressedTile = -1;
    update();
}

} // namespace wordhall
