#include "ui/games/hangman/hangman_page.h"

#include "games/hangman/hangman_lesson.h"
#include "storage/stores/game_settings.h"
#include "ui/games/hangman/hangman_text.h"
#include "ui/sound/sounds.h"
#include "ui/widgets/background_task.h"
#include "ui/widgets/celebration.h"
#include "ui/widgets/layout_pause.h"
#include "ui_hangman_page.h"
#include "ui_page_header.h"

namespace wordhall {
namespace {

using HangmanState = HangmanModel::State;

/// Long enough to read what the computer thinks.
constexpr int computerPauseMs = 1600;

} // namespace

HangmanPage::HangmanPage(Storage& storage)
    : GamePage(storage), m_form(std::make_unique<Ui::HangmanPage>())
{
    m_form->setupUi(this);
    addHeader(WordsButton::Tiers::All);
    m_form->clueButton->setText(tr("Clue −%1").arg(HangmanRound::clueCost));
    m_form->letterButton->setText(tr("Letter −%1").arg(HangmanRound::letterCost));
    m_computerPause.setSingleShot(true);

    takeLetters();
    connect(m_form->wordEnd, &WordEndCard::movesShown, this, &HangmanPage::showMoves);
    connect(m_form->solveButton, &QPushButton::clicked, this, &HangmanPage::enter);
    connect(m_form->secret, &SecretPanel::objected, this, [this](const QString& reason) {
        m_form->message->say(reason, MessageLabel::Tone::Bad);
    });
}

HangmanPage::~HangmanPage() = default;

void HangmanPage::bind()
{
    HangmanModel* game = &model();
    const Profile player = session().player();
    game->setFreeClues(player.get(player_setting::freeClues));
    const auto usualStrength =
        enumFromName<ComputerStrength>(player.get(player_setting::computerStrength));
    if (usualStrength && game->isComputersTurn() && !game->hasBegun())
        game->setStrength(*usualStrength);
    m_form->secret->bind(*game, session().words().familyFilter);
    connect(game, &HangmanModel::guessed, this,
            [this](QChar key, GuessOutcome outcome) { showReply(key, outcome); });
    connect(game, &HangmanModel::wordTried, this, &HangmanPage::showReply);
    connect(game, &HangmanModel::changed, this, &HangmanPage::showBoard);
    connect(game, &HangmanModel::secretAwaited, this, &HangmanPage::showStage);
    connect(game, &HangmanModel::wordStarted, this, &HangmanPage::showStage);
    connect(game, &HangmanModel::wordEnded, this, &HangmanPage::showStage);
    connect(game, &HangmanModel::wordEnded, this, &HangmanPage::celebrateWord);
    connect(game, &HangmanModel::stopped, this, &HangmanPage::showResult);
    connect(m_form->clueButton, &QPushButton::clicked, game, &HangmanModel::takeClue);
    connect(m_form->letterButton, &QPushButton::clicked, game, &HangmanModel::revealLetter);
    connect(header().endButton, &QPushButton::clicked, game, &HangmanModel::stop);
    connect(&m_computerPause, &QTimer::timeout, game, &HangmanModel::playComputerMove);
    connect(m_form->secret, &SecretPanel::strengthChosen, this, [this](ComputerStrength strength) {
        storage().players().set(session().player(), player_setting::computerStrength,
                                enumName(strength));
    });
}

void HangmanPage::present()
{
    showStage();
    showBoard();
    if (model().state() == HangmanState::Over && session().day().isNull())
        showResult();
}

std::optional<GamePage::Par> HangmanPage::par() const
{
    const HangmanRound& round = model().round();
    return round.isSolved() ? std::optional(Par{round.misses(), parOf(model())}) : std::nullopt;
}

void HangmanPage::showMoves(qsizetype moves)
{
    const HangmanRound round =
        moves < 0 ? model().round() : model().round().after(moves, model().alphabet());
    m_form->figures->setHidden(moves >= 0 || session().day().isValid());
    m_form->word->setFaces(hangmanFaces(round));
    m_form->picture->setScene(chosenPicture(storage().preferences()), round.misses(),
                              round.isSolved());
    const QString missed = round.missedKeys().split(QString(), Qt::SkipEmptyParts).join(u' ');
    m_form->message->say(moves < 0          ? HangmanText(model()).wordResult()
                         : missed.isEmpty() ? QString()
                                            : "✗ " + missed);
}

void HangmanPage::clear()
{
    if (m_draft)
        setDraft({});
}

void HangmanPage::type(const QString& typed)
{
    if (model().state() == HangmanState::AwaitingSecret) {
        m_form->secret->type(typed);
    } else if (m_draft) {
        m_draft->type(model().alphabet().keysOf(typed), model().round());
        showBoard();
    } else if (!model().isComputersTurn()) {
        model().guess(typed);
    }
}

void HangmanPage::erase()
{
    if (model().state() == HangmanState::AwaitingSecret) {
        m_form->secret->erase();
    } else if (m_draft && m_draft->keys().isEmpty()) {
        setDraft({});
    } else if (m_draft) {
        m_draft->erase();
        showBoard();
    }
}

void HangmanPage::enter()
{
    HangmanModel& game = model();
    switch (game.state()) {
    case HangmanState::AwaitingSecret:
        return m_form->secret->submit();
    case HangmanState::WordEnded:
        return game.nextWord();
    case HangmanState::Over:
        if (session().day().isValid())
            playOn();
        else if (m_form->stack->currentWidget() == m_form->playPage)
            showResult();
        return;
    case HangmanState::Guessing:
        break;
    }
    if (game.isComputersTurn())
        game.playComputerMove();
    else if (m_draft && !m_draft->keys().isEmpty())
        game.tryWord(m_draft->word(game.round()));
    else if (game.canTryWord())
        setDraft(m_draft ? std::nullopt : std::optional(WordDraft()));
}

void HangmanPage::setDraft(const std::optional<WordDraft>& draft)
{
    m_draft = draft;
    m_form->word->setFocus();
    showBoard();
    m_form->message->say(draft ? tr("Fill in the blanks. A wrong word costs one guess.")
                               : HangmanText(model()).invitation());
}

void HangmanPage::showStage()
{
    const HangmanModel& game = model();
    const HangmanRound& round = game.round();
    const HangmanText text(game);
    const bool awaitsSecret = game.state() == HangmanState::AwaitingSecret;
    const LayoutPause pause(*this, *m_form->wordEnd);
    m_draft.reset();
    m_form->keyboard->setLetters(game.keyboard(), keyboardLayout());
    m_form->word->setVisible(!awaitsSecret);
    m_form->keys->setVisible(!round.isOver());
    if (awaitsSecret) {
        m_form->secret->present();
    } else if (round.isOver()) {
        m_form->wordEnd->present(round.secret(), game.alphabet().language(), coachingFor(game),
                                 session().day().isValid()            ? QString()
                                 : game.state() == HangmanState::Over ? tr("See the score")
                                                                      : tr("Next word"));
    } else {
        m_form->word->setFocus();
        // Once the new word has been painted, while the player is still looking at it.
        QTimer::singleShot(std::chrono::milliseconds(50), &game, [&game] {
            if (game.state() == HangmanState::Guessing)
                backgroundPool().start(coachingPreparation(game));
        });
    }
    m_form->secret->setVisible(awaitsSecret);
    m_form->wordEnd->setVisible(round.isOver());
    if (!round.isOver())
        return m_form->message->say(text.invitation());
    m_form->message->say(
        text.wordResult(),
        text.isGoodNews(round.isSolved()) ? MessageLabel::Tone::Good : MessageLabel::Tone::Bad,
        QStringList{text.wordResult(), m_form->wordEnd->spoken(), text.standings()}.join(u' '));
}

void HangmanPage::showBoard()
{
    const HangmanModel& game = model();
    const HangmanRound& round = game.round();
    const HangmanText text(game);
    const bool isGuessing = game.state() == HangmanState::Guessing;
    m_form->word->setRightToLeft(Alphabet::isRightToLeft(round.secret().word));
    m_form->word->setFaces(hangmanFaces(round, m_draft));
    m_form->word->setAccessibleName(text.spokenWord(m_form->word->faces()));
    m_form->picture->setScene(chosenPicture(storage().preferences()), round.misses(),
                              round.isSolved());
    m_form->figures->setGame(game);
    m_form->figures->setHidden(session().day().isValid() && round.isOver());

    QHash<QChar, TileLook> looks = hangmanKeyLooks(round);
    QString note = isGuessing ? game.clue() : QString();
    m_computerPause.stop();
    if (const std::optional<ComputerThought> thought = game.computerThought()) {
        note = thought->text() + u'\n' + thought->lettersText();
        for (const LetterChance& letter : thought->advice.letters)
            looks[letter.key] = TileLook::Wood;
        m_computerPause.start(computerPauseMs);
    }
    m_form->keyboard->setLooks(looks);
    m_form->clue->setVisible(!note.isEmpty());
    if (note != m_form->clue->text())
        m_form->clue->say(note);
    const bool showsPicture = isGuessing && !game.isComputersTurn() &&
                              session().player().get(player_setting::pictureClues);
    m_form->cluePicture->setWord(showsPicture ? round.secret().word : QString(),
                                 game.alphabet().language());
    showControls();
}

void HangmanPage::showControls()
{
    const HangmanModel& game = model();
    const bool awaitsSecret = game.state() == HangmanState::AwaitingSecret;
    const bool offersHints =
        game.rules().hints && game.state() == HangmanState::Guessing && !m_draft;
    m_form->clueButton->setVisible(offersHints && !game.rules().freeClues);
    m_form->clueButton->setEnabled(game.canTakeClue());
    m_form->letterButton->setVisible(offersHints);
    m_form->letterButton->setEnabled(game.canRevealLetter());
    m_form->solveButton->setVisible(game.canTryWord() && !m_draft);
    m_form->solveButton->setText(game.isComputersTurn() ? tr("Hurry up") : tr("Solve…"));
    m_form->eraseButton->setVisible(awaitsSecret || m_draft);
    m_form->eraseButton->setText(m_draft && m_draft->keys().isEmpty() ? tr("Cancel")
                                                                      : tr("Delete"));
    m_form->enterButton->setVisible(awaitsSecret || m_draft);
    m_form->enterButton->setText(awaitsSecret ? tr("Start") : tr("Try"));
    header().endButton->setVisible(session().day().isNull() && game.state() != HangmanState::Over);
}

void HangmanPage::showReply(const QString& keys, GuessOutcome outcome)
{
    const HangmanText text(model());
    const bool counted = outcome <= GuessOutcome::Miss;
    const bool isGoodNews = counted && text.isGoodNews(outcome == GuessOutcome::Hit);
    if (counted)
        m_draft.reset();
    m_form->message->say(text.reply(keys, outcome),
                         !counted     ? MessageLabel::Tone::Plain
                         : isGoodNews ? MessageLabel::Tone::Good
                                      : MessageLabel::Tone::Bad,
                         text.spokenReply(keys, outcome));
    if (outcome == GuessOutcome::Miss)
        m_form->word->shake();
    if (counted && !model().round().isOver())
        playSound(outcome == GuessOutcome::Hit ? Sound::Hit : Sound::Miss);
}

void HangmanPage::celebrateWord()
{
    const bool isSolved = model().round().isSolved();
    const bool isGoodNews = HangmanText(model()).isGoodNews(isSolved);
    playSound(isGoodNews ? Sound::Win : Sound::Miss);
    if (isSolved)
        m_form->word->celebrate();
    if (isGoodNews)
        Celebration::play(m_form->word, Celebration::Size::Small);
}

void HangmanPage::showResult()
{
    ResultPanel::Summary summary = HangmanText(model()).summary();
    summary.asksName = !session().wasOver();
    summary.playOnText = playOnText();
    m_form->stack->setCurrentWidget(m_form->resultPage);
    m_form->result->present(session(), summary);
}

} // namespace wordhall
