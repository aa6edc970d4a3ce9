#include "ui/widgets/tile_face.h"

#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"

#include <QHash>
#include <QPixmapCache>

namespace wordhall {
namespace {

bool isRaised(TileLook look)
{
    return look == TileLook::Wood || look == TileLook::Key || look == TileLook::Right ||
           look == TileLook::Elsewhere;
}

/// The part that the letter sits on.
QRectF topOfTile(const QRectF& rect, TileLook look)
{
    const qreal depth = isRaised(look) ? std::min(rect.width(), rect.height()) * 0.07 : 0;
    return rect.adjusted(0, 0, 0, -depth);
}

void paintTileBody(QPainter& painter, const QRectF& rect, TileLook look)
{
    const qreal size = std::min(rect.width(), rect.height());
    const Theme& colours = theme();
    const QColor fill = tileColours(look).fill;
    const qreal radius = size * (look == TileLook::Elsewhere ? 0.47 : 0.16);
    const qreal line = std::max(1.0, size * 0.028);
    if (isRaised(look)) {
        const bool outlined = look == TileLook::Key && colours.kind != ThemeKind::Dark;
        const QColor edge = outlined ? blend(colours.line, colours.outline, 0.45)
                                     : blend(fill, QColor(0x3a2400), 0.3);
        paintBox(painter, rect, radius, edge);
        paintBox(painter, topOfTile(rect, look), radius, fill, outlined ? edge : QColor(),
                 colours.px(1));
    } else if (look == TileLook::Missed) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colours.danger, line, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(rect.adjusted(line, line, -line, -line), radius, radius);
    } else if (look == TileLook::Clue) {
        paintStroke(painter, rect, {{0.16, 0.86}, {0.84, 0.86}}, colours.outline, 2 * line);
    } else if (look == TileLook::Cursor) {
        paintBox(painter, rect, radius, fill, colours.accent, 2 * line);
    } else if (look != TileLook::Separator) {
        paintBox(painter, rect, radius, fill, look == TileLook::Empty ? colours.outline : QColor(),
                 line);
    }
}

/// Copies the body from a cache where it can, because smooth corners are slow to draw.
void stampTileBody(QPainter& painter, const QRectF& rect, TileLook look)
{
    const QTransform toPixels = painter.deviceTransform();
    const qreal ratio = painter.device()->devicePixelRatioF();
    const QSize size = (rect.size() * ratio).toSize();
    if (toPixels.isRotating() || toPixels.m11() != ratio || toPixels.m22() != ratio ||
        size.isEmpty())
        return paintTileBody(painter, rect, look);
    const QString key =
        QString::asprintf("tile %d %d %d %dx%d@%g", int(theme().kind), theme().px(1), int(look),
                          size.width(), size.height(), ratio);
    QPixmap body;
    if (!QPixmapCache::find(key, &body)) {
        body = QPixmap(size);
        body.setDevicePixelRatio(ratio);
        body.fill(Qt::transparent);
        QPainter onBody(&body);
        paintTileBody(onBody, QRectF(QPointF(), QSizeF(size) / ratio), look);
        onBody.end();
        QPixmapCache::insert(key, body);
    }
    painter.drawPixmap(rect.topLeft(), body);
}

} // namespace

TileColours tileColours(TileLook look)
{
    const Theme& colours = theme();
    switch (look) {
    case TileLook::Separator:
    case TileLook::Clue:
        return {{}, colours.ink};
    case TileLook::Empty:
    case TileLook::Cursor:
        return {colours.surface, colours.mutedInk};
    case TileLook::Wood:
        return {colours.tile, colours.onTile};
    case TileLook::Key:
        return {colours.key, colours.ink};
    case TileLook::Right:
        return {colours.accent, colours.onAccent};
    case TileLook::Elsewhere:
        return {colours.near, colours.onTile};
    case TileLook::Absent:
        return {colours.spent, colours.mutedInk};
    case TileLook::Missed:
        return {{}, colours.danger};
    }
    return {};
}

QString shownGlyph(const TileFace& face)
{
    const bool lowers = theme().aids.lowerCase && !face.keepsCase;
    return lowers ? QString(face.glyph).replace(u'İ', u'i').toLower() : face.glyph;
}

void paintTile(QPainter& painter, const QRectF& rect, const TileFace& face)
{
    const qreal size = std::min(rect.width(), rect.height());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    stampTileBody(painter, rect, face.look);
    const QRectF top = topOfTile(rect, face.look);
    const QColor ink = tileColours(face.look).ink;

    const bool showsValue = face.value >= 0 && size >= 34;
    const bool isHint = face.look == TileLook::Empty || face.look == TileLook::Cursor;
    const QString glyph = shownGlyph(face);
    // Small letters are drawn larger, and sit higher to leave room for their tails.
    const bool hasSmallLetters = theme().aids.lowerCase || face.keepsCase;
    QFont font = Theme::font(qRound(size * (size < 30 || hasSmallLetters ? 0.62 : 0.52)), !isHint);
    if (glyph.size() == 2 && glyph.back().isLetter())
        font.setPixelSize(std::max(1, font.pixelSize() * 4 / 5));
    font.setLetterSpacing(QFont::AbsoluteSpacing, 0);
    painter.setFont(font);
    const QFontMetricsF metrics(painter.font());
    const qreal lift = face.look == TileLook::Right || showsValue ? size * 0.04 : 0;
    const qreal letterHeight = hasSmallLetters ? metrics.xHeight() * 1.1 : metrics.capHeight();
    painter.setPen(ink);
    painter.drawText(
        QPointF(top.center().x() - metrics.horizontalAdvance(glyph) / 2 - (showsValue ? lift : 0),
                top.center().y() + letterHeight / 2 - lift),
        glyph);
    if (showsValue) {
        painter.setFont(Theme::font(qRound(size * 0.23), true));
        painter.drawText(top.adjusted(0, 0, -size * 0.08, -size * 0.03),
                         Qt::AlignRight | Qt::AlignBottom, QString::number(face.value));
    }

    if (face.look == TileLook::Right) {
        const QRectF square(top.center() - QPointF(size, size) / 2, QSizeF(size, size));
        const qreal bar = hasSmallLetters ? 0.87 : 0.8;
        paintStroke(painter, square, {{0.36, bar}, {0.64, bar}}, ink, size * 0.05);
    } else if (face.look == TileLook::Absent && !face.glyph.isEmpty()) {
        // In the corner, because a stroke through O or L would make it Ø or Ł.
        const QRectF cross(top.right() - size * 0.25, top.top() + size * 0.1, size * 0.15,
                           size * 0.15);
        paintStroke(painter, cross, {{0, 0}, {1, 1}}, ink, size * 0.04);
        paintStroke(painter, cross, {{0, 1}, {1, 0}}, ink, size * 0.04);
    }
    painter.restore();
}

QList<TileFace> woodTiles(const QString& letters)
{
    QList<TileFace> faces;
    for (const QChar letter : letters)
        faces.append({letter, TileLook::Wood});
    return faces;
}

QList<TileFace> markedTiles(const QString& letters, const QString& marks)
{
    const QHash<QChar, TileLook> looks{{u'w', TileLook::Wood},      {u'r', TileLook::Right},
                                       {u'e', TileLook::Elsewhere}, {u'a', TileLook::Absent},
                                       {u'_', TileLook::Empty},     {u' ', TileLook::Separator}};
    QList<TileFace> faces;
    for (qsizetype at = 0; at < letters.size(); ++at) {
        const TileLook look = looks.value(marks.at(at));
        faces.append({look == TileLook::Empty ? QString() : letters.at(at), look});
    }
    return faces;
}

} // namespace wordhall
