#include "ui/tiles/challenge_panel.h"

#include "ui/tiles/word_list_model.h"
#include "ui/tiles/word_spotlight.h"
#include "ui/widgets/celebration.h"
#include "ui_challenge_panel.h"

#include <chrono>
#include <utility>

namespace wordhall {

ChallengePanel::ChallengePanel(QWidget* parent)
    : QWidget(parent), m_form(std::make_unique<Ui::ChallengePanel>())
{
    m_form->setupUi(this);
    m_found = new WordListModel(m_form->found);
    m_form->coveredTiles->setFaces(QList<TileFace>(handSize, {{}, TileLook::Wood}));
    m_form->trayPanel->catchTypingIn(this);
    m_clock.setInterval(std::chrono::seconds(1));
}

ChallengePanel::~ChallengePanel() = default;

void ChallengePanel::bind(const TilesTable& table, TilesChallenge& challenge)
{
    m_table = &table;
    m_challenge = &challenge;
    connect(m_form->readyButton, &QPushButton::clicked, &challenge, &TilesChallenge::beginTurn);
    connect(m_form->doneButton, &QPushButton::clicked, &challenge, &TilesChallenge::endTurn);
    connect(m_form->trayPanel, &TrayPanel::entered, &challenge, &TilesChallenge::submit);
    connect(&m_clock, &QTimer::timeout, &challenge, [this] {
        m_challenge->tick();
        if (!isFinding())
            emit timeRanOut();
    });
    connect(&challenge, &TilesChallenge::submitted, this, &ChallengePanel::showOutcome);
    connect(&challenge, &TilesChallenge::changed, this, [this] {
        if (isFinding())
            return;
        m_clock.stop();
        m_showsHand = false;
    });
}

void ChallengePanel::showWaiting()
{
    m_form->turnLabel->setText(tr("%1, it is your turn").arg(hand().player));
    m_form->turnHint->setText(m_challenge->options().secondsPerTurn > 0
                                  ? tr("The clock starts when you see your tiles.")
                                  : tr("Find as many words as you can. There is no hurry."));
    m_form->readyButton->setAccessibleDescription(m_form->turnLabel->text());
    m_form->stack->setCurrentWidget(m_form->waitPage);
    m_form->readyButton->setFocus();
}

void ChallengePanel::showTurn()
{
    if (!isFinding())
        return showWaiting();
    const RackSolver& solver = m_table->solver();
    const QList<ScoredWord> found = m_challenge->foundWords(m_challenge->turn());
    if (!m_showsHand || found.size() != m_found->rowCount()) {
        m_found->setSections({{{}, found}}, solver.alphabet());
        m_form->found->scrollToBottom();
    }
    const int seconds = m_challenge->options().secondsPerTurn;
    m_form->foundLabel->setText(tr("%n word(s)", nullptr, int(found.size())));
    m_form->clock->setSeconds(m_challenge->secondsLeft(), seconds);
    if (std::exchange(m_showsHand, true))
        return;

    m_form->player->setText(hand().player);
    m_form->clock->setVisible(seconds > 0);
    m_form->stack->setCurrentWidget(m_form->findPage);
    m_form->trayPanel->takeFocus();
    m_form->trayPanel->setTiles(hand().tiles, solver.alphabet(), solver.values());
    if (seconds > 0)
        m_clock.start();
}

void ChallengePanel::showOutcome(const QString& typed, SubmitOutcome outcome)
{
    m_form->trayPanel->showOutcome(typed, outcome);
    if (outcome != SubmitOutcome::Found)
        return;
    const QString word = m_challenge->foundWords(m_challenge->turn()).last().word;
    m_form->trayPanel->say(tr("%1 counts!").arg(typed),
                           briefMeaning(word, m_table->solver().alphabet().language()));
    if (typed.size() >= handSize)
        Celebration::play(m_form->trayPanel, Celebration::Size::Grand, tr("All eight tiles!"));
}

} // namespace wordhall
