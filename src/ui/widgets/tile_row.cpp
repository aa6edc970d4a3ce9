#include "ui/widgets/tile_row.h"

#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <numeric>

namespace wordhall {
namespace {

constexpr qreal halfTurn = std::numbers::pi;

} // namespace

TileRow::TileRow(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QSize TileRow::sizeHint() const
{
    return {theme().px(64), theme().px(20)};
}

void TileRow::setFaces(const QList<TileFace>& faces)
{
    if (faces == m_faces)
        return;
    m_previous = std::exchange(m_faces, faces);
    if (m_previous.size() == m_faces.size() && isVisible())
        m_flip.play();
    else
        m_flip.stop();
    update();
}

void TileRow::setRightToLeft(bool rightToLeft)
{
    m_rightToLeft = rightToLeft;
    update();
}

void TileRow::dealIn(int seat, int seats)
{
    constexpr int msPerTile = 30;
    m_seat = seat;
    m_seats = seats;
    m_flip.stop();
    m_deal.setDuration(msPerTile * seats * int(m_faces.size()));
    m_deal.play();
}

QList<int> TileRow::wrapInto(int columns) const
{
    QList<int> lines;
    for (int start = 0; start < m_faces.size(); start += lines.last()) {
        int length = std::min(columns, int(m_faces.size()) - start);
        // A phrase breaks after a space or hyphen if there is one on the line.
        for (int end = length; start + length < m_faces.size() && end > 1; --end) {
            if (m_faces.at(start + end - 1).look == TileLook::Separator) {
                length = end;
                break;
            }
        }
        lines.append(length);
    }
    return lines;
}

QList<QRectF> TileRow::tileRects() const
{
    const int count = int(m_faces.size());
    const qreal tilePitch = theme().tilePitch();
    QList<int> lines;
    qreal size = 0;
    for (int rows = 1; rows <= std::min(count, 8); ++rows) {
        const QList<int> wrapped = wrapInto((count + rows - 1) / rows);
        const int longest = *std::max_element(wrapped.begin(), wrapped.end());
        const qreal fitting = std::min({width() / (longest * tilePitch),
                                        height() / (qreal(wrapped.size()) * tilePitch),
                                        qreal(theme().px(m_largestTile))});
        // A word reads best on one line, so it wraps only when its tiles have become small.
        if (fitting > size * 1.25 && size < theme().px(std::min(44, m_largestTile * 3 / 5))) {
            size = fitting;
            lines = wrapped;
        }
    }
    const qreal pitch = std::floor(size * tilePitch);
    size = std::round(pitch / tilePitch);
    const bool mirrored = m_rightToLeft || std::ranges::any_of(m_faces, [](const TileFace& face) {
                              return face.glyph.isRightToLeft();
                          });
    QList<QRectF> rects;
    qreal top = std::round((height() - qreal(lines.size()) * pitch + pitch - size) / 2);
    for (const int length : std::as_const(lines)) {
        const qreal left =
            m_leftAligned ? 0 : std::round((width() - length * pitch + pitch - size) / 2);
        for (int at = 0; at < length; ++at)
            rects.append({left + (mirrored ? length - 1 - at : at) * pitch, top, size, size});
        top += pitch;
    }
    return rects;
}

void TileRow::paintConfetti(QPainter& painter, const QRectF& tile, int index) const
{
    constexpr int pieces = 6;
    const qreal cheer = m_cheer.progress();
    const qreal size = tile.width() * 0.16 * (1 - cheer * cheer);
    for (int piece = 0; piece < pieces; ++piece) {
        const qreal angle = 2 * halfTurn * piece / pieces + index;
        const QPointF at = tile.center() + QPointF(std::cos(angle), std::sin(angle)) *
                                               tile.width() * (0.55 + 0.6 * cheer);
        painter.fillRect(QRectF(at, QSizeF(size, size)),
                         theme().balloons.at((index + piece) % theme().balloons.size()));
    }
}

void TileRow::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const QList<QRectF> rects = tileRects();
    if (hasFocus() && theme().kind == ThemeKind::HighContrast) {
        const qreal margin = theme().px(6);
        const QRectF word = std::accumulate(rects.begin(), rects.end(), QRectF(), std::bit_or());
        paintFocusRing(painter, word.adjusted(-margin, -margin, margin, margin) & QRectF(rect()),
                       2 * margin);
    }
    const qreal shake = m_shake.progress();
    painter.translate(std::sin(shake * 6 * halfTurn) * (1 - shake) * theme().px(8), 0);
    const qreal dealt = m_deal.progress() * qreal(rects.size() * m_seats);
    for (int at = 0; at < rects.size(); ++at) {
        QRectF rect = rects.at(at);
        TileFace face = m_faces.at(at);
        qreal squash = 1;
        if (at * m_seats + m_seat >= dealt) {
            face = {};
        } else if (m_flip.progress() < 1 && face != m_previous.at(at) &&
                   face.look > TileLook::Cursor) {
            squash = std::abs(std::cos(m_flip.progress() * halfTurn));
            face = m_flip.progress() < 0.5 ? m_previous.at(at) : face;
        }
        if (m_cheer.progress() < 1) {
            paintConfetti(painter, rect, at);
            const qreal wave =
                std::clamp(m_cheer.progress() * 2 - qreal(at) / rects.size(), 0., 1.);
            rect.translate(0, -std::sin(wave * halfTurn) * std::min(rect.top(), rect.height() / 4));
        }
        painter.save();
        painter.translate(0, rect.center().y() * (1 - squash));
        painter.scale(1, squash);
        paintTile(painter, rect, face);
        painter.restore();
    }
}

} // namespace wordhall
