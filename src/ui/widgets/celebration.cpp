#include "ui/widgets/celebration.h"

#include "ui/theme/theme.h"
#include "ui/widgets/accessibility.h"
#include "words/random.h"

#include <QEasingCurve>
#include <QLineF>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace wordhall {

Celebration::Celebration(QWidget* window, Size size) : QWidget(window), m_size(size)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_flight.setDuration(size == Size::Grand ? 1900 : 1000);
    connect(&m_flight, &QAbstractAnimation::finished, this, &QObject::deleteLater);
}

void Celebration::play(QWidget* origin, Size size, const QString& news)
{
    if (!news.isEmpty())
        announce(origin, news);
    if (!theme().animated || !origin->isVisible())
        return;
    QWidget* window = origin->window();
    delete window->findChild<Celebration*>(QString(), Qt::FindDirectChildrenOnly);
    auto* burst = new Celebration(window, size);
    connect(origin, &QObject::destroyed, burst, &QObject::deleteLater);
    // Whatever lies under the burst is repainted with each frame, so it covers only what it needs.
    const QSize reach = (size == Size::Grand ? QSize(720, 480) : QSize(480, 300)) * theme().scale;
    const QPoint centre = origin->mapTo(window, origin->rect().center());
    burst->setGeometry(QRect(centre - QPoint(reach.width() / 2, reach.height() * 2 / 5), reach) &
                       window->rect());
    burst->m_origin = centre - burst->pos();
    burst->show();
    burst->m_flight.play();
}

void Celebration::paintConfetti(QPainter& painter) const
{
    const Theme& look = theme();
    const qreal age = m_flight.progress();
    const qreal reach = look.px(m_size == Size::Grand ? 330 : 215);
    Random random(1);
    const auto chance = [&random] { return qreal(random.below(1000)) / 1000; };
    painter.setPen(Qt::NoPen);
    for (int piece = 0; piece < (m_size == Size::Grand ? 90 : 36); ++piece) {
        const qreal speed = reach * (0.35 + 0.65 * chance());
        const QPointF out = QLineF::fromPolar(speed, -20 + 220 * chance()).p2();
        const qreal spin = chance();
        const qreal thrown = 1 - std::pow(1 - age, 5);
        const qreal side = look.px(11) * (0.6 + 0.6 * spin) * std::min(1.0, 4 * (1 - age));
        painter.save();
        painter.translate(m_origin + QPointF(out.x(), out.y() * 0.58) * thrown +
                          QPointF(0, reach * 0.6 * age * age));
        painter.rotate(900 * (spin - 0.5) * age + piece * 40);
        painter.scale(1, 0.35 + 0.65 * std::abs(std::cos(9 * age + piece)));
        painter.setBrush(look.balloons.at(piece % look.balloons.size()));
        painter.drawRect(QRectF(-side / 2, -side / 2, side, side));
        painter.restore();
    }
}

void Celebration::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintConfetti(painter);
}

} // namespace wordhall
