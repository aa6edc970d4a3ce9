#include "ui/pages/today/distribution_chart.h"

#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"

#include <QPainter>

#include <algorithm>

namespace wordhall {

void DistributionChart::setDistribution(const QString& title,
                                        const DailyRecord::Distribution& distribution)
{
    constexpr int fewestBars = 5;
    constexpr int mostBars = 7;
    const int highest = distribution.solved.isEmpty() ? 0 : distribution.solved.lastKey();
    const int last = std::clamp(highest, fewestBars - 1, mostBars - 1);
    m_title = title;
    m_bars.clear();
    for (int misses = 0; misses <= last; ++misses)
        m_bars.append({QString::number(misses) + (misses == last && highest > last ? "+" : ""), 0});
    for (const auto& [misses, count] : distribution.solved.asKeyValueRange())
        m_bars[std::min(misses, last)].second += count;
    QStringList spoken;
    for (const auto& [label, count] : std::as_const(m_bars))
        spoken.append(label + ": " + QString::number(count));
    spoken.append(tr("Not solved") + ": " + QString::number(distribution.lost));
    m_bars.append({QStringLiteral("✗"), distribution.lost});
    setAccessibleName(title + ". " + spoken.join(", "));
    update();
}

void DistributionChart::paintEvent(QPaintEvent*)
{
    const Theme& look = theme();
    QPainter painter(this);
    painter.setFont(Theme::font(look.px(13)));
    const qreal pitch = std::min(qreal(look.px(40)), height() / qreal(m_bars.size() + 1));
    const qreal margin = look.px(28);
    painter.setPen(look.mutedInk);
    painter.drawText(QRectF(look.px(8), 0, width(), pitch), Qt::AlignVCenter, m_title);
    int most = 1;
    for (const auto& [label, count] : std::as_const(m_bars))
        most = std::max(most, count);
    qreal top = pitch;
    for (const auto& [label, count] : std::as_const(m_bars)) {
        const qreal length = std::max(qreal(look.px(3)), (width() - 2.2 * margin) * count / most);
        paintBox(painter, {margin, top + pitch * 0.15, length, pitch * 0.7}, look.px(4),
                 count > 0 ? look.accent : look.line);
        painter.setPen(look.ink);
        painter.drawText(QRectF(0, top, margin, pitch), Qt::AlignCenter, label);
        painter.setPen(look.mutedInk);
        if (count > 0) {
            painter.drawText(QRectF(margin + length + look.px(6), top, 2 * margin, pitch),
                             Qt::AlignVCenter, locale().toString(count));
        }
        top += pitch;
    }
}

} // namespace wordhall
