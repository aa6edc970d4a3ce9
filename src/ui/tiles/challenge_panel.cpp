#include "ui/tiles/challenge_panel.h"

#include "ui/tiles/hand_card.h"
#include "ui/widgets/letter_input.h"
#include "ui_challenge_panel.h"

#include <QMenu>
#include <QTime>
#include <QWidgetAction>

#include <numeric>

namespace wordhall {

ChallengePanel::ChallengePanel(QWidget* parent)
    : QWidget(parent), m_form(std::make_unique<Ui::ChallengePanel>())
{
    m_form->setupUi(this);
    m_found = new WordListModel(m_form->found);
    m_form->found->setFocusPolicy(Qt::TabFocus);
    m_form->coveredTiles->setFaces(QList<TileFace>(handSize, {{}, TileLook::Wood}));
    m_clock.setInterval(std::chrono::seconds(1));

    const auto* input = new LetterInput(this);
    connect(input, &LetterInput::typed, this, &ChallengePanel::type);
    connect(input, &LetterInput::erased, this, &ChallengePanel::undo);
    connect(input, &LetterInput::entered, this, &ChallengePanel::submit);
    connect(m_form->rack, &LetterKeyboard::buttonClicked, this,
            [this](int button) { pick(m_order.at(button)); });
    connect(m_form->undoButton, &QPushButton::clicked, this, &ChallengePanel::undo);
    connect(m_form->shuffleButton, &QPushButton::clicked, this, &ChallengePanel::shuffle);
    connect(m_form->enterButton, &QPushButton::clicked, this, &ChallengePanel::submit);
}

ChallengePanel::~ChallengePanel() = default;

void ChallengePanel::setPlay(TilesPlay& play)
{
    m_play = &play;
    m_order.clear();
    TilesChallenge* challenge = &play.challenge();
    connect(m_form->readyButton, &QPushButton::clicked, challenge, &TilesChallenge::beginTurn);
    connect(m_form->doneButton, &QPushButton::clicked, challenge, &TilesChallenge::endTurn);
    connect(&m_clock, &QTimer::timeout, challenge, [this, challenge] {
        challenge->tick();
        if (!isFinding())
            emit timeRanOut();
    });
    connect(challenge, &TilesChallenge::submitted, this, &ChallengePanel::showOutcome);
    connect(challenge, &TilesChallenge::changed, this, [this] {
        if (isFinding())
            return;
        m_clock.stop();
        m_order.clear();
    });
}

const Hand& ChallengePanel::hand() const
{
    return m_play->table().hands().at(m_play->challenge().turn());
}

bool ChallengePanel::isFinding() const
{
    return m_play->challenge().state() == TilesChallenge::State::Finding;
}

void ChallengePanel::showTurn()
{
    const TilesChallenge& challenge = m_play->challenge();
    const bool timed = challenge.options().secondsPerTurn > 0;
    if (!isFinding()) {
        m_form->turnLabel->setText(tr("%1, it is your turn").arg(hand().player));
        m_form->turnHint->setText(timed ? tr("The clock starts when you see your tiles.")
                                        : tr("Find as many words as you can. There is no hurry."));
        m_form->readyButton->setAccessibleDescription(m_form->turnLabel->text());
        m_form->stack->setCurrentWidget(m_form->waitPage);
        m_form->readyButton->setFocus();
        return;
    }
    const QList<ScoredWord> found = challenge.foundWords(challenge.turn());
    if (m_order.isEmpty() || found.size() != m_found->rowCount()) {
        m_found->setSections({{{}, found}}, m_play->table().solver().alphabet());
        m_form->found->scrollToBottom();
    }
    m_form->foundLabel->setText(tr("%n word(s)", nullptr, int(found.size())));
    m_form->clock->setText(QTime(0, 0).addSecs(challenge.secondsLeft()).toString("m:ss"));
    if (!m_order.isEmpty())
        return;

    m_order.resize(hand().tiles.size());
    std::iota(m_order.begin(), m_order.end(), 0);
    m_laid.clear();
    m_form->player->setText(hand().player);
    m_form->clock->setVisible(timed);
    m_form->clockCaption->setVisible(timed);
    m_form->stack->setCurrentWidget(m_form->findPage);
    showEntry();
    m_form->entry->setFocus();
    const QString tiles = hand().tiles.split(QString(), Qt::SkipEmptyParts).join(", ");
    const QString invitation = tr("Click tiles or type to make a word.");
    m_form->message->say(invitation, MessageLabel::Tone::Plain, invitation + u' ' + tiles);
    if (timed)
        m_clock.start();
}

void ChallengePanel::showEntry()
{
    const QList<TileFace> tiles = valuedTiles(hand().tiles, m_play->table().solver());
    QList<TileFace> entry(tiles.size());
    QList<TileFace> rack;
    QString word;
    for (const int tile : std::as_const(m_order))
        rack.append(tiles.at(tile));
    for (const Laid& laid : std::as_const(m_laid)) {
        entry[word.size()] = {laid.key, TileLook::Wood, tiles.at(laid.tile).value};
        rack[m_order.indexOf(laid.tile)] = {tiles.at(laid.tile).glyph, TileLook::Empty};
        word += laid.key;
    }
    if (word.size() < entry.size())
        entry[word.size()].look = TileLook::Cursor;
    m_form->entry->setFaces(entry);
    m_form->entry->setAccessibleName(tr("Your word: %1").arg(word));
    m_form->rack->setFaces(rack);
}

void ChallengePanel::type(const QString& text)
{
    if (!isFinding())
        return;
    m_form->entry->setFocus();
    for (const QChar key : m_play->table().solver().alphabet().keysOf(text)) {
        QString free = hand().tiles;
        for (const Laid& laid : std::as_const(m_laid))
            free[laid.tile] = QChar();
        const qsizetype tile = free.indexOf(free.contains(key) ? key : blankTile);
        if (tile < 0) {
            m_form->entry->shake();
            m_form->message->say(tr("You have no %1 left.").arg(key), MessageLabel::Tone::Bad);
            break;
        }
        m_laid.append({int(tile), key});
    }
    showEntry();
}

void ChallengePanel::pick(int tile)
{
    // A click on a tile that is in use takes it back.
    if (m_laid.removeIf([tile](const Laid& laid) { return laid.tile == tile; }) == 0) {
        const QChar held = hand().tiles.at(tile);
        const QChar key = held == blankTile ? askForBlankLetter() : held;
        // The clock may have ended the turn while the player was choosing.
        if (key.isNull() || m_order.isEmpty())
            return;
        m_laid.append({tile, key});
    }
    showEntry();
}

QChar ChallengePanel::askForBlankLetter()
{
    const RackSolver& solver = m_play->table().solver();
    const QList<QChar> letters = solver.values().keys();
    QMenu menu(this);
    auto* keyboard = new LetterKeyboard(&menu);
    keyboard->setLetters(solver.alphabet().sorted(QString(letters.constData(), letters.size())),
                         {});
    auto* action = new QWidgetAction(&menu);
    action->setDefaultWidget(keyboard);
    menu.addAction(action);
    QChar chosen;
    connect(keyboard, &LetterKeyboard::letterClicked, &menu, [&](const QString& letter) {
        chosen = letter.at(0);
        menu.close();
    });
    menu.exec(m_form->rack->mapToGlobal(
        QPoint((m_form->rack->width() - menu.sizeHint().width()) / 2, -menu.sizeHint().height())));
    return chosen;
}

void ChallengePanel::undo()
{
    if (!isFinding() || m_laid.isEmpty())
        return;
    m_laid.removeLast();
    showEntry();
}

void ChallengePanel::shuffle()
{
    Random::unseeded().shuffle(m_order);
    showEntry();
}

void ChallengePanel::submit()
{
    QString word;
    for (const Laid& laid : std::as_const(m_laid))
        word += laid.key;
    m_play->challenge().submit(word);
}

void ChallengePanel::showOutcome(const QString& typed, SubmitOutcome outcome)
{
    m_laid.clear();
    showEntry();
    if (outcome == SubmitOutcome::Found) {
        m_form->entry->celebrate();
        m_form->message->say(tr("%1 counts!").arg(typed), MessageLabel::Tone::Good);
        return;
    }
    m_form->entry->shake();
    m_form->message->say(
        outcome == SubmitOutcome::TooShort   ? tr("A word needs at least two letters.")
        : outcome == SubmitOutcome::Repeated ? tr("You already have %1.").arg(typed)
                                             : tr("%1 is not in the word list.").arg(typed),
        MessageLabel::Tone::Bad);
}

} // namespace wordhall
