#include "ui/games/board/seat_strip.h"

#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace wordhall {

void SeatStrip::showScores(const QStringList& names, const QList<int>& scores,
                           const QList<int>& marked)
{
    m_names = names;
    m_scores = scores;
    m_marked = marked;
    QStringList spoken;
    for (qsizetype seat = 0; seat < names.size(); ++seat)
        spoken += names.at(seat) + ": " + QString::number(scores.at(seat));
    setAccessibleName(spoken.join(", "));
    update();
}

QSize SeatStrip::sizeHint() const
{
    return {theme().px(240), theme().px(52)};
}

void SeatStrip::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const int gap = theme().px(Theme::grid);
    const qreal step = qreal(width() + gap) / qreal(std::max<qsizetype>(1, m_names.size()));
    for (int seat = 0; seat < m_names.size(); ++seat) {
        const bool isMarked = m_marked.contains(seat);
        const QRectF card(step * seat, 0, step - gap, height());
        paintBox(painter, card, theme().px(Theme::radius),
                 isMarked ? theme().accentWash : theme().surface,
                 isMarked ? theme().accent : theme().line, theme().px(isMarked ? 2 : 1));
        const QRectF inside = card.adjusted(1.5 * gap, theme().px(4), -gap, -theme().px(2));
        painter.setPen(theme().mutedInk);
        painter.setFont(Theme::font(theme().px(13), isMarked));
        painter.drawText(inside, Qt::AlignTop,
                         painter.fontMetrics().elidedText(m_names.at(seat), Qt::ElideRight,
                                                          int(inside.width())));
        painter.setPen(theme().ink);
        painter.setFont(Theme::font(theme().px(24), true));
        painter.drawText(inside, Qt::AlignBottom, QString::number(m_scores.at(seat)));
    }
}

} // namespace wordhall
