#include "ui/games/tiles/contest_panel.h"

#include "ui/games/tiles/puzzle_news.h"
#include "ui/games/tiles/word_spotlight.h"
#include "ui/widgets/word_list_model.h"
#include "ui_contest_panel.h"

#include <utility>

namespace wordhall {

ContestPanel::ContestPanel(QWidget* parent)
    : QWidget(parent), m_form(std::make_unique<Ui::ContestPanel>())
{
    m_form->setupUi(this);
    m_found = new WordListModel(m_form->found);
    m_form->coveredTiles->setFaces(QList<TileFace>(handSize, {{}, TileLook::Wood}));
    m_form->trayPanel->catchTypingIn(this);
}

ContestPanel::~ContestPanel() = default;

void ContestPanel::bind(TilesContest& contest)
{
    m_contest = &contest;
    connect(m_form->readyButton, &QPushButton::clicked, &contest, &TilesContest::beginTurn);
    connect(m_form->pauseButton, &QPushButton::clicked, &contest, &TilesContest::pause);
    for (const QPushButton* button : {m_form->doneButton, m_form->giveUpButton})
        connect(button, &QPushButton::clicked, &contest, &TilesContest::endTurn);
    connect(m_form->goalCard, &GoalCard::finishRequested, &contest, &TilesContest::endTurn);
    connect(m_form->goalCard, &GoalCard::picked, this, [this](int word) {
        PuzzleNews{*m_form->trayPanel, m_contest->sheet(), m_contest->table().solver().alphabet()}
            .tellWord(word);
    });
    connect(m_form->trayPanel, &TrayPanel::entered, &contest, &TilesContest::submit);
    connect(&contest, &TilesContest::submitted, this, &ContestPanel::showOutcome);
    connect(&contest, &TilesContest::changed, this, [this] {
        m_showsHand = m_showsHand && m_contest->state() == TilesContest::State::Finding;
    });
}

void ContestPanel::showWaiting()
{
    const bool isPaused = m_contest->state() == TilesContest::State::Paused;
    m_form->turnLabel->setText(
        isPaused ? tr("Paused") : tr("%1, it is your turn").arg(m_contest->hand().seat.name));
    m_form->turnHint->setText(isPaused
                                  ? tr("%n second(s) left. The tiles stay hidden until you go on.",
                                       nullptr, m_contest->clock().left())
                              : m_contest->options().secondsPerTurn > 0
                                  ? tr("The clock starts when you see your tiles.")
                                  : tr("Find as many words as you can. There is no hurry."));
    m_form->giveUpButton->setVisible(isPaused);
    m_form->readyButton->setAccessibleDescription(m_form->turnLabel->text() + u' ' +
                                                  m_form->turnHint->text());
    m_form->stack->setCurrentWidget(m_form->waitPage);
    m_form->readyButton->setFocus();
}

void ContestPanel::showTurn()
{
    if (m_contest->state() != TilesContest::State::Finding)
        return showWaiting();
    const RackSolver& solver = m_contest->table().solver();
    const bool hasGoal = m_contest->table().sharedRack().has_value();
    const QList<ScoredWord> found = m_contest->foundWords(m_contest->turn());
    if (hasGoal) {
        m_form->goalCard->showSheet(m_contest->sheet(), solver.alphabet());
    } else if (!m_showsHand || found.size() != m_found->rowCount()) {
        m_found->setSections({{{}, found}}, solver.alphabet());
        m_form->found->scrollToBottom();
    }
    const Clock clock = m_contest->clock();
    m_form->foundLabel->setText(tr("%n word(s)", nullptr, int(found.size())));
    m_form->lanes->showContest(*m_contest);
    m_form->clock->setSeconds(clock.left(), clock.seconds, m_form->lanes->accessibleName());
    if (std::exchange(m_showsHand, true))
        return;

    m_form->player->setText(m_contest->hand().seat.name);
    m_form->player->setVisible(!clock.isRunning);
    for (QWidget* timed : QList<QWidget*>{m_form->clock, m_form->pauseButton, m_form->lanes})
        timed->setVisible(clock.isRunning);
    m_form->goalCard->setVisible(hasGoal);
    m_form->goalCard->pickWord(-1);
    m_form->foundCard->setVisible(!hasGoal);
    m_form->stack->setCurrentWidget(m_form->findPage);
    m_form->trayPanel->takeFocus();
    m_form->trayPanel->setTiles(m_contest->hand().tiles, solver.alphabet(),
                                hasGoal ? LetterNumbers() : solver.values());
}

void ContestPanel::showOutcome(const QString& keys, SubmitOutcome outcome)
{
    const Alphabet& alphabet = m_contest->table().solver().alphabet();
    if (m_contest->table().sharedRack())
        return PuzzleNews{*m_form->trayPanel, m_contest->sheet(), alphabet}.tellOutcome(keys,
                                                                                        outcome);
    m_form->trayPanel->showOutcome(keys, outcome);
    if (outcome != SubmitOutcome::Found)
        return;
    const QString word = m_contest->foundWords(m_contest->turn()).last().word;
    m_form->trayPanel->say(tr("%1 counts!").arg(keys), briefMeaning(word, alphabet.language()));
    if (keys.size() >= handSize)
        m_form->trayPanel->celebrate(tr("All eight tiles!"));
}

} // namespace wordhall
