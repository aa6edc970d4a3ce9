#include "ui/widgets/distribution_chart.h"

#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"

#include <QPainter>

#include <algorithm>

namespace wordhall {

void DistributionChart::setDistribution(const DailyScale& scale,
                                        const DailyRecord::Distribution& distribution,
                                        const std::optional<ProgressEvent>& latest)
{
    m_title = scale.title;
    m_bars.clear();
    QStringList spoken;
    for (const QString& step : scale.steps) {
        m_bars.append({step, distribution.solved.value(int(m_bars.size()))});
        spoken.append(step + ": " + QString::number(m_bars.last().second));
    }
    if (distribution.lost > 0) {
        spoken.append(tr("Not solved") + ": " + QString::number(distribution.lost));
        m_bars.append({QStringLiteral("✗"), distribution.lost});
    }
    m_latest = !latest                                        ? -1
               : latest->won || latest->secret.word.isEmpty() ? latest->misses
                                                              : scale.steps.size();
    setAccessibleName(m_title + ". " + spoken.join(", "));
    update();
}

void DistributionChart::paintEvent(QPaintEvent*)
{
    const Theme& look = theme();
    const qreal pitch = std::min(qreal(look.px(44)), height() / qreal(m_bars.size() + 1));
    QPainter painter(this);
    painter.setFont(Theme::font(std::clamp(qRound(pitch * 0.8), 1, look.px(14))));
    painter.setPen(look.mutedInk);
    painter.drawText(QRectF(0, 0, width(), pitch), Qt::AlignVCenter, m_title);
    int most = 1;
    qreal margin = 0;
    for (const auto& [label, count] : std::as_const(m_bars)) {
        most = std::max(most, count);
        margin = std::max<qreal>(margin, painter.fontMetrics().horizontalAdvance(label));
    }
    const qreal left = margin + look.px(8);
    painter.fillRect(QRectF(left - look.px(1), pitch, look.px(1), pitch * qreal(m_bars.size())),
                     look.outline);
    for (qsizetype at = 0; at < m_bars.size(); ++at) {
        const auto& [label, count] = m_bars.at(at);
        const qreal top = pitch * qreal(at + 1);
        const qreal length = (width() - left - look.px(32)) * count / most;
        painter.setPen(look.ink);
        painter.drawText(QRectF(0, top, margin, pitch),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, label);
        if (count == 0)
            continue;
        paintBox(painter, {left, top + pitch * 0.15, length, pitch * 0.7}, look.px(3),
                 m_latest < 0 || at == m_latest ? look.accent
                                                : blend(look.surface, look.accent, 0.35));
        painter.setPen(look.mutedInk);
        painter.drawText(QRectF(left + length + look.px(6), top, look.px(32), pitch),
                         Qt::AlignVCenter, locale().toString(count));
    }
}

} // namespace wordhall
