#include "ui/pages/progress/bar_chart.h"

#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"

#include <QLocale>
#include <QPainter>

namespace wordhall {
namespace {

/// 1, 2 or 5 times a power of ten, so that `count` steps reach `most`.
qint64 roundStep(int most, int count)
{
    for (qint64 power = 1;; power *= 10) {
        for (const int digit : {1, 2, 5}) {
            if (digit * power * count >= most)
                return digit * power;
        }
    }
}

} // namespace

void BarChart::setBars(const QList<Bar>& bars, const QList<qreal>& line)
{
    m_bars = bars;
    m_line = line;
    QStringList spoken;
    for (const Bar& bar : bars)
        spoken.append(bar.label + ": " + QString::number(bar.value));
    setAccessibleName(spoken.isEmpty() ? tr("Finish a game to see its score here.")
                                       : spoken.join(", "));
    update();
}

void BarChart::paintEvent(QPaintEvent*)
{
    const Theme& look = theme();
    QPainter painter(this);
    painter.setPen(look.mutedInk);
    if (m_bars.isEmpty())
        return painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, accessibleName());
    painter.setFont(Theme::font(look.px(12)));
    const int most = std::max(1, std::ranges::max(m_bars, {}, &Bar::value).value);
    const qint64 step = roundStep(most, std::clamp(height() / look.px(44), 2, 5));
    const qint64 top = (most + step - 1) / step * step;
    const qreal left = painter.fontMetrics().horizontalAdvance(locale().toString(top)) + look.px(8);
    const QRectF plot = QRectF(rect()).adjusted(left, look.px(8), 0, -look.px(20));
    const auto heightOf = [&](qreal value) {
        return plot.bottom() - plot.height() * std::max(0.0, value) / qreal(top);
    };
    for (qint64 value = 0; value <= top; value += step) {
        const qreal level = heightOf(qreal(value));
        painter.fillRect(QRectF(left, level, plot.width(), look.px(1)),
                         value == 0 ? look.outline : look.line);
        painter.drawText(QRectF(0, level, left - look.px(6), 1),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                         locale().toString(value));
    }
    const qreal pitch = std::min(qreal(look.px(80)), plot.width() / qreal(m_bars.size()));
    qreal labelEnd = 0;
    QPolygonF line;
    for (qsizetype at = 0; at < m_bars.size(); ++at) {
        const Bar& bar = m_bars.at(at);
        const qreal centre = left + pitch * (qreal(at) + 0.5);
        if (bar.value > 0)
            paintBox(painter,
                     QRectF(QPointF(centre - pitch * 0.36, heightOf(bar.value)),
                            QPointF(centre + pitch * 0.36, plot.bottom())),
                     look.px(3), blend(look.surface, look.accent, bar.value == most ? 0.8 : 0.45));
        if (const qreal half = painter.fontMetrics().horizontalAdvance(bar.label) / 2.0;
            centre - half >= labelEnd && centre + half <= width()) {
            painter.setPen(look.mutedInk);
            painter.drawText(QPointF(centre - half, height() - look.px(4)), bar.label);
            labelEnd = centre + half + look.px(20);
        }
        if (at < m_line.size())
            line.append({centre, heightOf(m_line.at(at))});
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(roundPen(look.ink, look.px(2)));
    painter.drawPolyline(line);
}

} // namespace wordhall
