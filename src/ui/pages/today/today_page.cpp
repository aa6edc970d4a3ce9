#include "ui/pages/today/today_page.h"

#include "core/wall_clock.h"
#include "session/daily_puzzles.h"
#include "ui/pages/today/today_strip.h"
#include "ui/theme/widget_look.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/choice_button.h"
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
    return {screen::today,        PageText::tr("Today"), PageInfo::Place::Elsewhere,
            Qt::CTRL | Qt::Key_T, makePage<TodayPage>,   help};
}

TodayPage::TodayPage(Storage& storage)
    : Page(storage), m_form(std::make_unique<Ui::TodayPage>()),
      m_player(storage.players().current()),
      m_record(storage.progress().reader(m_player.id).dailyEvents())
{
    m_form->setupUi(this);
    addHeader();
    QWidget* previous = m_form->trickyButton;
    for (const DailyPuzzle& puzzle : dailyPuzzles({}, {}, {})) {
        auto* button = new ChoiceButton(this);
        button->setObjectName(puzzle.mode.id + "Button");
        button->setPicture(pageInfo(gameOfMode(puzzle.mode.id)->id).paintArt);
        m_form->puzzleColumn->addWidget(button, 1);
        setTabOrder(std::exchange(previous, button), button);
        connect(button, &ChoiceButton::clicked, this, [this, mode = puzzle.mode.id] {
            emit navigate(Launch::play({.mode = mode, .source = m_source, .day = m_day}));
        });
        m_buttons.append(button);
        m_form->puzzleBox->addItem(puzzle.mode.shortTitle, puzzle.mode.id);
    }
    m_form->streak->setText(locale().toString(m_record.streak(wall_clock::today())));
    m_form->bestStreak->setText(locale().toString(m_record.bestStreak()));
    m_form->daysPlayed->setText(locale().toString(m_record.daysPlayed()));
    showDistribution();

    connect(m_form->puzzleBox, &QComboBox::currentIndexChanged, this, &TodayPage::showDistribution);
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
    for (ChoiceButton* button : std::as_const(m_buttons))
        button->fitWindow();
    m_suggested->setFocus();
}

void TodayPage::chooseTier(Tier tier)
{
    m_source.tier = tier;
    storage().players().set(m_player, player_setting::dailyTier, tierName(tier));
    showDay(m_day);
}

void TodayPage::showDay(QDate day)
{
    m_day = day;
    m_form->dayLabel->setText(locale().toString(day, QStringLiteral("dddd, d MMMM")));
    m_form->calendar->showDays(m_record, day);
    m_suggested = nullptr;
    bool hasResult = false;
    qsizetype at = 0;
    for (const DailyPuzzle& puzzle : dailyPuzzles(m_record, m_source, day)) {
        ChoiceButton* button = m_buttons.at(at++);
        const QString word = puzzle.result ? puzzle.result->secret.word.toUpper() : QString();
        button->setLines(puzzle.mode.shortTitle + (word.isEmpty() ? word : " · " + word), QString(),
                         dailyStatus(puzzle));
        button->setHighlighted(!puzzle.result);
        hasResult = hasResult || puzzle.result;
        if (!puzzle.result && !m_suggested)
            m_suggested = button;
    }
    m_form->copyButton->setText(tr("Copy my results"));
    m_form->copyButton->setEnabled(hasResult);
    setRole(m_form->copyButton, m_suggested ? "plain" : "primary");
    if (!m_suggested)
        m_suggested = m_form->copyButton;
}

void TodayPage::showDistribution()
{
    const ModeInfo mode = *findMode(m_form->puzzleBox->currentData().toString());
    m_form->distribution->setDistribution(mode.missesTitle.isEmpty() ? tr("Solved, by misses")
                                                                     : mode.missesTitle,
                                          m_record.distribution(mode.id));
}

} // namespace wordhall
