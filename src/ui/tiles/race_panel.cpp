#include "ui/tiles/race_panel.h"

#include "ui/sound/sounds.h"
#include "ui/widgets/celebration.h"
#include "ui_race_panel.h"

#include <algorithm>
#include <chrono>
#include <utility>

namespace wordhall {

RacePanel::RacePanel(TilesRace& race, const QStringList& people)
    : m_form(std::make_unique<Ui::RacePanel>()), m_race(&race)
{
    m_form->setupUi(this);
    m_form->trayPanel->catchTypingIn(this);
    m_clock.setInterval(std::chrono::seconds(1));
    m_clock.setTimerType(Qt::PreciseTimer);
    connect(&m_clock, &QTimer::timeout, this, &RacePanel::tick);
    connect(m_form->goalCard, &GoalCard::picked, this, [this](int word) { news().tellWord(word); });
    m_form->lobby->bind(race, people);
    connect(m_form->trayPanel, &TrayPanel::entered, &race, &TilesRace::submit);
    connect(m_form->pauseButton, &QPushButton::clicked, &race, &TilesRace::pause);
    connect(m_form->goalCard, &GoalCard::finishRequested, &race, &TilesRace::endTurn);
    connect(&race, &TilesRace::submitted, this, [this](const QString& keys, SubmitOutcome outcome) {
        news().tellOutcome(keys, outcome);
    });
    connect(&race, &TilesRace::changed, this, &RacePanel::showRace);
    showRace();
}

RacePanel::~RacePanel() = default;

PuzzleNews RacePanel::news() const
{
    return {*m_form->trayPanel, m_race->sheet(), m_race->alphabet()};
}

void RacePanel::focusInEvent(QFocusEvent*)
{
    passFocusOn();
}

void RacePanel::passFocusOn()
{
    if (m_race->state() == TilesRace::State::Running)
        m_form->trayPanel->takeFocus();
    else if (m_race->state() != TilesRace::State::Over)
        m_form->lobby->takeFocus();
}

void RacePanel::tick()
{
    m_race->tick();
    // The Enter that was meant for a last word must not start the next clock.
    if (m_race->state() != TilesRace::State::Running)
        m_form->stack->setFocus();
}

void RacePanel::showRace()
{
    if (m_race->state() == TilesRace::State::Running) {
        m_form->lanes->showRace(*m_race);
        m_form->clock->setSeconds(m_race->secondsLeft(), m_race->seconds(),
                                  m_form->lanes->accessibleName());
        m_form->goalCard->showSheet(m_race->sheet(), m_race->alphabet());
    } else if (m_race->state() != TilesRace::State::Over) {
        m_form->lobby->showRace();
    }
    if (m_shownState != m_race->state())
        enterState();
}

void RacePanel::enterState()
{
    const bool wasShown = std::exchange(m_shownState, m_race->state()).has_value();
    m_clock.stop();
    if (m_race->state() == TilesRace::State::Running) {
        m_form->stack->setCurrentWidget(m_form->runPage);
        passFocusOn();
        m_form->goalCard->pickWord(-1);
        m_form->trayPanel->setTiles(m_race->sheet().puzzle().rack, m_race->alphabet());
        m_clock.start();
        return;
    }
    if (m_race->state() != TilesRace::State::Over) {
        m_form->stack->setCurrentWidget(m_form->lobby);
        return passFocusOn();
    }
    m_form->stack->setCurrentWidget(m_form->result);
    m_form->result->showRace(*m_race);
    const QList<int> winners = m_race->winners();
    const bool personWon = std::any_of(winners.begin(), winners.end(), [this](int racer) {
        return m_race->seats().at(racer).kind == PlayerKind::Person &&
               m_race->standing(racer).words > 0;
    });
    if (wasShown && personWon) {
        playSound(Sound::Win);
        Celebration::play(this, Celebration::Size::Grand);
    }
}

} // namespace wordhall
