#include "ui/games/board/rack_view.h"

#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"

#include <QPainter>

#include <cmath>

namespace wordhall {
namespace {

/// In tile pitches, with room for a chosen tile to rise and for the ledge.
constexpr qreal rackHeight = 1.24;

} // namespace

qreal RackView::pitch() const
{
    return std::floor(std::min(width() / (board::rackSize + 0.3), height() / rackHeight));
}

QRectF RackView::slotRect(qsizetype place) const
{
    const qreal margin = std::round(pitch() * 0.04);
    const QPointF corner((width() - pitch() * board::rackSize) / 2 + pitch() * qreal(place),
                         (height() - pitch() * rackHeight) / 2 + pitch() * 0.14);
    return QRectF(corner.toPoint(), QSizeF(pitch(), pitch()))
        .adjusted(margin, margin, -margin, -margin);
}

qsizetype RackView::placeAt(QPointF point) const
{
    return qRound((point.x() - slotRect(0).center().x()) / pitch());
}

int RackView::tileAt(QPointF point) const
{
    const qsizetype place = placeAt(point);
    return place >= 0 && place < draft()->tiles().size() && !draft()->tiles().at(place).square
               ? int(place)
               : -1;
}

void RackView::click(QPointF point)
{
    if (const int tile = tileAt(point); tile >= 0)
        emit tileClicked(tile);
}

QSize RackView::sizeHint() const
{
    return QSizeF((board::rackSize + 0.3) * theme().px(56), rackHeight * theme().px(56)).toSize();
}

QSize RackView::minimumSizeHint() const
{
    return sizeHint() * 0.78;
}

void RackView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const QRectF all = slotRect(0).united(slotRect(board::rackSize - 1));
    paintBox(painter,
             QRectF(all.left() - pitch() * 0.15, all.bottom() - pitch() * 0.2,
                    all.width() + pitch() * 0.3, pitch() * 0.33),
             pitch() * 0.1, theme().wood);
    for (int place = 0; draft() && place < draft()->tiles().size(); ++place) {
        const board::Draft::Held& held = draft()->tiles().at(place);
        if (held.square || isDragged(place))
            continue;
        const QRectF rect = slotRect(place).translated(0, held.isChosen ? -pitch() * 0.14 : 0);
        paintBoardTile(painter, rect, held.tile, letters());
        if (held.isChosen)
            paintBox(painter, rect, rect.width() * 0.16, {}, theme().accent, theme().px(3));
    }
}

} // namespace wordhall
