#include "ui/pages/progress/upcoming_words.h"

#include "ui/theme/theme.h"
#include "words/meanings.h"

#include <QPainter>

namespace wordhall {

void UpcomingWords::setWords(const QList<WordMemory>& words, QDate today)
{
    constexpr qsizetype mostRows = 15;
    m_rows.clear();
    QStringList spoken;
    for (const WordMemory& word : words.mid(0, mostRows)) {
        const int days = int(today.daysTo(word.due));
        const QString when = days <= 0   ? tr("Due now")
                             : days == 1 ? tr("Tomorrow")
                                         : tr("In %n day(s)", nullptr, days);
        m_rows.append({word.entry.word, explanationOf(word.entry, word.language).simplified(), when,
                       days <= 0});
        spoken.append(word.entry.word + ": " + when);
    }
    setAccessibleName(spoken.join(". "));
    update();
}

void UpcomingWords::paintRow(QPainter& painter, const Row& row, QRect room) const
{
    const Theme& look = theme();
    painter.fillRect(room.x(), room.y(), room.width(), look.px(1), look.line);
    // Each text takes its width from the room that is left.
    const auto write = [&](const QString& text, Qt::Alignment side, const QColor& ink) {
        QRect used;
        painter.setPen(ink);
        painter.drawText(room, int(side | Qt::AlignVCenter),
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, room.width()),
                         &used);
        const int taken = used.width() + look.px(12);
        room.adjust(side == Qt::AlignLeft ? taken : 0, 0, side == Qt::AlignLeft ? 0 : -taken, 0);
    };
    painter.setFont(Theme::font(look.px(13), row.isDue));
    write(row.when, Qt::AlignRight, row.isDue ? look.accent : look.mutedInk);
    painter.setFont(Theme::font(look.px(Theme::bodyText), true));
    write(row.word, Qt::AlignLeft, look.ink);
    painter.setFont(Theme::font(look.px(13)));
    write(row.meaning, Qt::AlignLeft, look.mutedInk);
}

void UpcomingWords::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    QRect room(0, theme().px(4), width(), theme().px(32));
    for (const Row& row : std::as_const(m_rows)) {
        if (room.bottom() >= height())
            break;
        paintRow(painter, row, room);
        room.translate(0, room.height());
    }
}

} // namespace wordhall
