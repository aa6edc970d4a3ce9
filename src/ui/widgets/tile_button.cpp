#include "ui/widgets/tile_button.h"

#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"

#include <QKeyEvent>

namespace wordhall {

TileButton::TileButton(const TileFace& face, QWidget* parent) : QAbstractButton(parent)
{
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFace(face);
}

void TileButton::setFace(const TileFace& face)
{
    if (std::exchange(m_face, face) == face)
        return;
    setText(face.glyph);
    QString name = face.glyph;
    if (face.look == TileLook::Right)
        name = tr("%1, in the word").arg(face.glyph);
    else if (face.look == TileLook::Elsewhere)
        name = tr("%1, elsewhere in the word").arg(face.glyph);
    else if (face.look == TileLook::Absent)
        name = tr("%1, not in the word").arg(face.glyph);
    setAccessibleName(name);
    update();
}

void TileButton::paintEvent(QPaintEvent*)
{
    // The margin between keys belongs to the button, so a click in a gap still lands.
    const qreal margin = std::max(2.0, std::round(std::min(width(), height()) * 0.05));
    const qreal lift = isDown() ? 1 : (underMouse() ? -1 : 0);
    QPainter painter(this);
    paintTile(
        painter,
        QRectF(rect()).adjusted(margin, margin, -margin, -margin).translated(0, lift * margin / 2),
        m_face);
    if (hasFocus())
        paintFocusRing(painter, rect(), std::min(width(), height()) * 0.2);
}

void TileButton::keyPressEvent(QKeyEvent* event)
{
    // Arrows are the keyboard's to handle, and letters the game's.
    if (event->key() == Qt::Key_Space)
        QAbstractButton::keyPressEvent(event);
    else
        event->ignore();
}

} // namespace wordhall
