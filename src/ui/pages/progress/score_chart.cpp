#include "ui/pages/progress/score_chart.h"

#include "learning/score_trend.h"
#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"

#include <QLocale>

#include <algorithm>

namespace wordhall {
namespace {

QString trendSentence(const ScoreTrend& trend)
{
    QString sentence;
    switch (trend.direction) {
    case ScoreTrend::Direction::TooFewGames:
        return ScoreChart::tr("After six games you will see here whether you are improving.");
    case ScoreTrend::Direction::Up:
        sentence = ScoreChart::tr("Improving: your last %L1 games average %L2, up from %L3.");
        break;
    case ScoreTrend::Direction::Steady:
        sentence = ScoreChart::tr("Steady: your last %L1 games average %L2, after %L3.");
        break;
    case ScoreTrend::Direction::Down:
        sentence = ScoreChart::tr("A dip: your last %L1 games average %L2, down from %L3.");
        break;
    }
    return sentence.arg(trend.games).arg(trend.latestAverage).arg(trend.earlierAverage);
}

} // namespace

void ScoreChart::setScores(const QList<int>& scores)
{
    constexpr qsizetype mostBars = 20;
    m_scores = scores.last(std::min(scores.size(), mostBars));
    m_verdict = trendSentence(trendOf(scores));
    QStringList spoken;
    for (const int score : std::as_const(m_scores))
        spoken.append(QString::number(score));
    setAccessibleName(m_verdict + u' ' + tr("Latest scores: %1").arg(spoken.join(", ")));
    update();
}

void ScoreChart::paintEvent(QPaintEvent*)
{
    const Theme& look = theme();
    QPainter painter(this);
    painter.setPen(m_scores.isEmpty() ? look.mutedInk : look.ink);
    if (m_scores.isEmpty()) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Finish a game to see its score here."));
        return;
    }
    QRect verdict;
    painter.drawText(rect(), Qt::AlignTop | Qt::TextWordWrap, m_verdict, &verdict);

    painter.setFont(Theme::font(look.px(13)));
    const int labelHeight = look.px(24);
    const auto best = std::max_element(m_scores.cbegin(), m_scores.cend());
    // Outlines stand for the games that a trend still needs.
    constexpr qsizetype gamesForTrend = 6;
    const qsizetype places = std::max(gamesForTrend, m_scores.size());
    const qreal pitch = std::min(qreal(look.px(80)), width() / qreal(places));
    const qreal baseline = height() - look.px(1);
    const qreal scale = (baseline - verdict.bottom() - labelHeight) / std::max(1, *best);
    const QList<qreal> averages = runningAverages(m_scores);
    QPolygonF line;
    for (qsizetype at = 0; at < m_scores.size(); ++at) {
        const int score = m_scores.at(at);
        const bool isBest = at == best - m_scores.cbegin();
        const qreal barHeight = std::max(qreal(look.px(3)), score * scale);
        const QRectF bar(pitch * (qreal(at) + 0.14), baseline - barHeight, pitch * 0.72, barHeight);
        paintBox(painter, bar, look.px(6), blend(look.surface, look.accent, isBest ? 0.7 : 0.3));
        line.append({bar.center().x(), baseline - averages.at(at) * scale});
        if (isBest) {
            const QString text = locale().toString(score);
            const qreal half = painter.fontMetrics().horizontalAdvance(text) / 2.0;
            painter.setPen(look.mutedInk);
            painter.drawText(
                QPointF(std::max(0.0, std::min(bar.center().x(), width() - half) - half),
                        bar.top() - look.px(6)),
                text);
        }
    }
    for (qsizetype at = m_scores.size(); at < places; ++at) {
        const qreal top = (baseline + verdict.bottom()) / 2;
        paintBox(painter, {pitch * (qreal(at) + 0.14), top, pitch * 0.72, baseline - top},
                 look.px(6), {}, look.line, look.px(2));
    }
    painter.fillRect(QRectF(0, baseline, width(), look.px(1)), look.line);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(roundPen(look.ink, look.px(3)));
    painter.drawPolyline(line);
}

} // namespace wordhall
