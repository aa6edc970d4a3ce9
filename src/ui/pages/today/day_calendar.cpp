#include "ui/pages/today/day_calendar.h"

#include "core/wall_clock.h"
#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"
#include "ui/theme/widget_look.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

#include <algorithm>

namespace wordhall {

/// A day's number over a dot for each puzzle: solid if it was solved, hollow if not.
class DayButton : public QAbstractButton {
public:
    explicit DayButton(QWidget* parent) : QAbstractButton(parent)
    {
        setCheckable(true);
        setAutoExclusive(true);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

    QDate day;
    QList<bool> solved;
    /// At any tier.
    bool wasPlayed = false;

    QSize sizeHint() const override
    {
        return {theme().px(Theme::target), theme().px(Theme::target)};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const Theme& look = theme();
        const qreal side = std::min(width(), height()) - look.px(3);
        QRectF tile(0, 0, side, side);
        tile.moveCenter(QRectF(rect()).center());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (isChecked() || wasPlayed)
            paintBox(painter, tile, side / 4, isChecked() ? look.accent : look.accentWash);
        if (day == wall_clock::today() || hasFocus()) {
            painter.setPen(QPen(hasFocus() ? look.ink : look.accent, look.px(2)));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(tile, side / 4, side / 4);
        }
        const QColor ink = isChecked() ? look.onAccent : (isEnabled() ? look.ink : look.outline);
        painter.setPen(ink);
        painter.setFont(Theme::font(look.px(Theme::bodyText), !solved.isEmpty()));
        painter.drawText(tile.adjusted(0, 0, 0, -side / 8), Qt::AlignCenter,
                         QString::number(day.day()));
        const qreal pitch = side / 5;
        QPointF dot(tile.center().x() - pitch * qreal(solved.size() - 1) / 2,
                    tile.bottom() - pitch);
        for (const bool won : std::as_const(solved)) {
            painter.setBrush(won ? QBrush(ink) : QBrush());
            painter.drawEllipse(dot, pitch / 4, pitch / 4);
            dot.rx() += pitch;
        }
    }
};

DayCalendar::DayCalendar(QWidget* parent) : QWidget(parent), m_month(new QLabel(this))
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    m_month->setAlignment(Qt::AlignCenter);
    setRole(m_month, "primary");
    auto* heading = new QHBoxLayout;
    heading->addWidget(addMonthButton(-1, tr("Previous month")));
    heading->addWidget(m_month, 1);
    m_later = addMonthButton(1, tr("Next month"));
    heading->addWidget(m_later);
    grid->addLayout(heading, 0, 0, 1, 7);
    for (int column = 0; column < 7; ++column) {
        const int weekday = (locale().firstDayOfWeek() - 1 + column) % 7 + 1;
        auto* label = new QLabel(locale().dayName(weekday, QLocale::ShortFormat).left(2), this);
        label->setAlignment(Qt::AlignCenter);
        setRole(label, "caption");
        grid->addWidget(label, 1, column);
    }
    for (int place = 0; place < 6 * 7; ++place) {
        auto* button = new DayButton(this);
        grid->addWidget(button, 2 + place / 7, place % 7);
        grid->setRowStretch(2 + place / 7, 1);
        connect(button, &DayButton::clicked, this, [this, button] { emit dayChosen(button->day); });
        m_days.append(button);
    }
}

QPushButton* DayCalendar::addMonthButton(int step, const QString& name)
{
    auto* button = new QPushButton(step < 0 ? QStringLiteral("←") : QStringLiteral("→"), this);
    button->setObjectName(step < 0 ? "earlierButton" : "laterButton");
    button->setAccessibleName(name);
    setRole(button, "quiet");
    connect(button, &QPushButton::clicked, this, [this, step] {
        emit dayChosen(std::min(m_chosen.addMonths(step), wall_clock::today()));
    });
    return button;
}

void DayCalendar::showDays(const DailyRecord& record, const QString& source, QDate chosen)
{
    m_chosen = chosen;
    const QDate first(chosen.year(), chosen.month(), 1);
    m_month->setText(locale().standaloneMonthName(first.month()) + u' ' +
                     QString::number(first.year()));
    m_later->setEnabled(first.addMonths(1) <= wall_clock::today());
    QDate day = first.addDays(-((first.dayOfWeek() - locale().firstDayOfWeek() + 7) % 7));
    for (DayButton* button : std::as_const(m_days)) {
        button->day = day;
        button->solved.clear();
        button->wasPlayed = !record.resultsOn(day).isEmpty();
        for (const ProgressEvent& result : record.resultsOn(day)) {
            if (result.source == source)
                button->solved.append(result.won);
        }
        button->setObjectName("day" + day.toString(Qt::ISODate));
        button->setAccessibleName(
            locale().toString(day) + ", " +
            tr("%n puzzle(s) solved", nullptr, int(button->solved.count(true))));
        button->setHidden(day.month() != first.month());
        button->setEnabled(day <= wall_clock::today());
        if (day == chosen)
            button->setChecked(true);
        button->update();
        day = day.addDays(1);
    }
}

} // namespace wordhall
