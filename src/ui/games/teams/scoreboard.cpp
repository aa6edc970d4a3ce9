#include "ui/games/teams/scoreboard.h"

#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"

#include <QPainter>

#include <algorithm>

namespace wordhall {

Scoreboard::Scoreboard(QWidget* parent) : QLabel(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QSize Scoreboard::sizeHint() const
{
    return {theme().px(320), theme().px(72)};
}

void Scoreboard::setScores(const QStringList& teams, const QList<int>& scores,
                           const QList<int>& marked)
{
    m_teams = teams;
    m_scores = scores;
    m_marked = marked;
    QStringList spoken;
    for (qsizetype team = 0; team < teams.size(); ++team)
        spoken.append(teams.at(team) + ": " + QString::number(scores.at(team)));
    setText(spoken.join(", "));
    update();
}

QRectF Scoreboard::cardOf(qsizetype team) const
{
    const qreal gap = theme().px(Theme::grid);
    const qreal pitch = (width() + gap) / qreal(std::max<qsizetype>(1, m_teams.size()));
    return {qreal(team) * pitch, 0, pitch - gap, height() * 0.9};
}

int Scoreboard::figureSize() const
{
    // Four digits always fit.
    return int(std::min(cardOf(0).height() * 0.58, cardOf(0).width() * 0.34));
}

void Scoreboard::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (qsizetype team = 0; team < m_teams.size(); ++team) {
        const QRectF card = cardOf(team);
        const bool isMarked = m_marked.contains(team);
        paintBox(painter, card, theme().px(Theme::radius),
                 isMarked ? theme().accent : theme().surface,
                 isMarked ? theme().accent : theme().outline);
        if (isMarked) {
            const QPointF foot(card.center().x(), card.bottom() - 1);
            const qreal size = height() - card.height();
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme().accent);
            painter.drawPolygon(
                QPolygonF{{foot - QPointF(size * 1.3, 0), foot + QPointF(size * 1.3, 0),
                           foot + QPointF(0, size)}});
        }
        const QRectF name = card.adjusted(8, card.height() * 0.05, -8, -card.height() * 0.62);
        const int fullSize = int(std::min(name.height() * 0.75, card.width() * 0.2));
        const qreal fullWidth =
            QFontMetricsF(Theme::font(fullSize, true)).horizontalAdvance(m_teams.at(team)) + 4;
        painter.setFont(
            Theme::font(int(fullSize * std::clamp(name.width() / fullWidth, 0.6, 1.0)), true));
        painter.setPen(isMarked ? theme().onAccent : theme().ink);
        painter.drawText(
            name, Qt::AlignCenter,
            painter.fontMetrics().elidedText(m_teams.at(team), Qt::ElideRight, int(name.width())));
        painter.setFont(Theme::font(figureSize(), true));
        painter.drawText(card.adjusted(0, card.height() * 0.32, 0, 0), Qt::AlignCenter,
                         QString::number(m_scores.at(team)));
    }
}

} // namespace wordhall
