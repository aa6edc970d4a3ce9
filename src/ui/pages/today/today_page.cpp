#include "ui/pages/today/today_page.h"

#include "core/wall_clock.h"
#include "session/daily_puzzles.h"
#include "storage/stores/audience.h"
#include "ui/widgets/accessibility.h"
#include "ui_today_page.h"

#include <QClipboard>

namespace wordhall {

PageInfo todayPageInfo()
{
    const auto help = [](const QString&) -> QList<HelpLine> {
        return {{"123", "rrw", PageText::tr("Each day has its puzzles, the same for everyone.")},
                {"★★★", "www", PageText::tr("Solve one on its day to keep your streak.")},
                {"24", "ww", PageText::tr("Pick a day in the calendar to catch up.")}};
    };
    return {screen::today,        PageText::tr("Calendar"), PageInfo::Place::Elsewhere,
            Qt::CTRL | Qt::Key_T, makePage<TodayPage>,      help};
}

TodayPage::TodayPage(Storage& storage)
    : Page(storage), m_form(std::make_unique<Ui::TodayPage>()),
      m_player(storage.players().current()),
      m_record(storage.progress().reader(m_player.id).dailyEvents())
{
    m_form->setupUi(this);
    addHeader();
    m_form->cards->arrange(2);
    connect(m_form->cards, &DailyCards::chosen, this, &Page::navigate);
    connect(m_form->calendar, &DayCalendar::dayChosen, this, &TodayPage::showDay);
    connect(m_form->everydayButton, &QPushButton::clicked, this,
            [this] { chooseTier(Tier::Everyday); });
    connect(m_form->trickyButton, &QPushButton::clicked, this,
            [this] { chooseTier(Tier::Tricky); });
    connect(m_form->copyButton, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(
            dailyShareText(m_record, m_source, m_day, wall_clock::today()));
        m_form->copyButton->setText(tr("Copied"));
        announce(m_form->copyButton, tr("Copied"));
    });
}

TodayPage::~TodayPage() = default;

void TodayPage::open(const Launch& launch)
{
    m_source = launch.request.source.value_or(dailySource(storage(), m_player));
    (m_source.tier == Tier::Tricky ? m_form->trickyButton : m_form->everydayButton)
        ->setChecked(true);
    showDay(launch.request.day.isValid() ? launch.request.day : wall_clock::today());
    emit opened();
}

void TodayPage::present()
{
    m_form->cards->suggested()->setFocus();
}

void TodayPage::chooseTier(Tier tier)
{
    m_source.tier = tier;
    storage().players().set(m_player, player_setting::dailyTier, enumName(tier));
    showDay(m_day);
}

void TodayPage::showDay(QDate day)
{
    m_day = day;
    m_form->dayLabel->setText(locale().toString(day, QStringLiteral("dddd, d MMMM")));
    m_form->calendar->showDays(m_record, m_source.key(), day);
    m_form->cards->showDay(storage(), m_record, m_source, day);
    m_form->copyButton->setText(tr("Copy my results"));
    m_form->copyButton->setEnabled(!dailyShareText(m_record, m_source, day, day).isEmpty());
}

} // namespace wordhall
