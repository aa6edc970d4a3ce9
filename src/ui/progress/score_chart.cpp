#include "ui/progress/score_chart.h"

#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"

#include <QLocale>

namespace wordhall {

void ScoreChart::setScores(const QList<int>& scores)
{
    constexpr qsizetype mostBars = 16;
    m_scores = scores.last(std::min(scores.size(), mostBars));
    QStringList spoken;
    for (const int score : std::as_const(m_scores))
        spoken.append(QString::number(score));
    setAccessibleName(tr("Latest scores: %1").arg(spoken.join(", ")));
    update();
}

void ScoreChart::paintEvent(QPaintEvent*)
{
    const Theme& look = theme();
    QPainter painter(this);
    painter.setPen(look.mutedInk);
    if (m_scores.isEmpty()) {
        painter.drawText(rect(), Qt::AlignCenter, tr("Finish a game to see its score here."));
        return;
    }
    painter.setFont(Theme::font(look.px(13)));
    const int labelHeight = look.px(24);
    const int best = *std::max_element(m_scores.begin(), m_scores.end());
    const qreal pitch = std::min(qreal(look.px(80)), width() / qreal(m_scores.size()));
    const qreal baseline = height() - look.px(1);
    qreal left = 0;
    for (const int score : std::as_const(m_scores)) {
        const qreal barHeight =
            std::max(qreal(look.px(3)), (baseline - labelHeight) * score / std::max(1, best));
        const QRectF bar(left + pitch * 0.14, baseline - barHeight, pitch * 0.72, barHeight);
        paintBox(painter, bar, look.px(6),
                 score == best ? look.accent : blend(look.surface, look.accent, 0.6));
        painter.drawText(QRectF(left, bar.top() - labelHeight, pitch, labelHeight),
                         Qt::AlignCenter | Qt::TextDontClip, locale().toString(score));
        left += pitch;
    }
    painter.fillRect(QRectF(0, baseline, width(), look.px(1)), look.line);
}

} // namespace wordhall
