#include "ui/pages/scores/podium.h"

#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"

#include <QLocale>

#include <algorithm>

namespace wordhall {

void Podium::setPlaces(const QList<Place>& places)
{
    m_places = places;
    update();
}

void Podium::paintEvent(QPaintEvent*)
{
    const Theme& look = theme();
    QPainter painter(this);
    const qreal tall = std::min(qreal(height()), width() * 0.6);
    const qreal pitch = std::min(width() / 3.0, std::max(tall * 0.6, qreal(look.px(104))));
    const qreal avatar = tall * 0.3;
    const qreal floor = (height() + tall) / 2;
    constexpr qreal columns[] = {-0.5, -1.5, 0.5};
    constexpr qreal heights[] = {0.66, 0.48, 0.34};
    for (int place = 0; place < 3; ++place) {
        const QRectF step(width() / 2.0 + columns[place] * pitch + look.px(3),
                          floor - heights[place] * tall, pitch - look.px(6), heights[place] * tall);
        const bool isTaken = place < m_places.size();
        const QColor fill = place == 0 ? look.accent : look.accentWash;
        paintBox(painter, step, look.px(Theme::radius), isTaken ? fill : QColor(),
                 isTaken ? QColor() : look.line, look.px(2));
        painter.setFont(Theme::font(qRound(pitch / 5.5), true));
        if (!isTaken) {
            painter.setPen(look.mutedInk);
            painter.drawText(step, Qt::AlignCenter, QStringLiteral("?"));
            continue;
        }
        const QRectF seat(step.center().x() - avatar / 2, step.top() - avatar - look.px(3), avatar,
                          avatar);
        m_places.at(place).avatar.paint(&painter, seat.toRect());
        painter.setPen(place == 0 ? look.onAccent : look.ink);
        painter.drawText(step, Qt::AlignCenter, locale().toString(m_places.at(place).score));
    }
}

} // namespace wordhall
