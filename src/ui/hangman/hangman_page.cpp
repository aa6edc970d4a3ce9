#include "ui/hangman/hangman_page.h"

#include "formats/letter_case.h"
#include "games/hangman/hangman_lesson.h"
#include "ui/coach/coach_dialog.h"
#include "ui/hangman/hangman_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/letter_input.h"
#include "ui/widgets/meaning_text.h"
#include "ui_hangman_page.h"

namespace wordhall {

HangmanPage::HangmanPage(Storage& storage)
    : GamePage(storage), m_form(std::make_unique<Ui::HangmanPage>())
{
    m_form->setupUi(this);
    wireHeader();
    m_form->wordsButton->setUp(storage, WordsButton::Tiers::All);
    m_form->clueButton->setText(tr("Clue −%1").arg(HangmanRound::clueCost));
    m_form->letterButton->setText(tr("Letter −%1").arg(HangmanRound::letterCost));
    for (QPushButton* hint : {m_form->clueButton, m_form->letterButton})
        hint->setToolTip(tr("The cost comes off this word's bonus."));
    m_computerPause.setSingleShot(true);
    connectForm();
}

HangmanPage::~HangmanPage() = default;

void HangmanPage::connectForm()
{
    const auto* input = new LetterInput(this);
    connect(input, &LetterInput::typed, this, &HangmanPage::guess);
    connect(input, &LetterInput::entered, this, &HangmanPage::moveOn);
    connect(m_form->keyboard, &LetterKeyboard::letterClicked, this, &HangmanPage::guess);
    connect(m_form->nextButton, &QPushButton::clicked, this, &HangmanPage::moveOn);
    connect(m_form->reviewButton, &QPushButton::clicked, this, &HangmanPage::review);
    connect(m_form->secretButton, &QPushButton::clicked, this, &HangmanPage::submitSecret);
    connect(m_form->secretEdit, &QLineEdit::returnPressed, this, &HangmanPage::submitSecret,
            Qt::QueuedConnection);
    connect(m_form->showSecret, &QCheckBox::toggled, this, [this](bool shown) {
        m_form->secretEdit->setEchoMode(shown ? QLineEdit::Normal : QLineEdit::Password);
    });
    connect(m_form->endButton, &QPushButton::clicked, this, [this] {
        model().stop();
        showResult();
    });
    connect(m_form->result, &ResultPanel::playAgainRequested, this, &GamePage::playOn);
    connect(&m_computerPause, &QTimer::timeout, this, [this] { model().playComputerMove(); });
}

void HangmanPage::bind()
{
    HangmanModel* game = &model();
    connect(game, &HangmanModel::guessed, this, &HangmanPage::showGuess);
    connect(game, &HangmanModel::changed, this, &HangmanPage::showBoard);
    connect(game, &HangmanModel::wordEnded, this, &HangmanPage::showStage);
    connect(m_form->clueButton, &QPushButton::clicked, game, &HangmanModel::takeClue);
    connect(m_form->letterButton, &QPushButton::clicked, game, &HangmanModel::revealLetter);
}

void HangmanPage::present()
{
    m_form->stack->setCurrentWidget(m_form->playPage);
    showStage();
    if (model().state() == HangmanModel::State::Over)
        showResult();
}

void HangmanPage::finishEditing()
{
    m_form->result->keepTypedName();
}

void HangmanPage::showStage()
{
    const HangmanRound& round = model().round();
    const HangmanText text(model());
    showBoard();
    if (model().state() == HangmanModel::State::AwaitingSecret) {
        m_form->lower->setCurrentWidget(m_form->secretPage);
        m_form->secretEdit->setFocus();
    } else if (!round.isOver()) {
        m_form->lower->setCurrentWidget(m_form->keysPage);
        m_form->word->setFocus();
    } else {
        const QString& language = model().alphabet().language();
        const bool isOver = model().state() == HangmanModel::State::Over;
        m_form->endWord->setText(upperCased(round.secret().word, language));
        m_form->meaning->setText(shortMeaning(round.secret(), language));
        m_form->nextButton->setText(isOver ? tr("See the score") : tr("Next word"));
        m_form->lower->setCurrentWidget(m_form->wordEndPage);
        m_form->nextButton->setFocus();
        // The computer's loss is the player's win.
        const bool isGoodNews = round.isSolved() != model().isComputersTurn();
        m_form->message->say(text.wordResult() + text.standings(),
                             isGoodNews ? MessageLabel::Tone::Good : MessageLabel::Tone::Bad,
                             QStringList{text.wordResult(), m_form->endWord->text(),
                                         m_form->meaning->text(), text.standings()}
                                 .join(u' '));
        if (round.isSolved())
            m_form->word->celebrate();
        return;
    }
    m_form->message->say(text.invitation());
}

void HangmanPage::showWord()
{
    const HangmanRound& round = model().round();
    QList<TileFace> faces;
    for (const Place& place : round.places()) {
        if (!place.isLetter())
            faces.append({place.glyph, TileLook::Separator});
        else if (round.isShown(place))
            faces.append({place.glyph, round.isSolved() ? TileLook::Right : TileLook::Wood});
        else
            faces.append(round.isLost() ? TileFace{place.glyph, TileLook::Missed} : TileFace{});
    }
    m_form->word->setFaces(faces.isEmpty() ? woodTiles(QStringLiteral("?")) : faces);
    m_form->word->setAccessibleName(HangmanText(model()).spokenWord());

    QHash<QChar, TileLook> looks;
    for (const QChar key : round.triedKeys())
        looks[key] = round.placesFilledBy(key) > 0 ? TileLook::Right : TileLook::Absent;
    m_form->keyboard->setLetters(model().keyboard(),
                                 storage().preferences().get(preference::keyboard));
    m_form->keyboard->setLooks(looks);
}

void HangmanPage::showBoard()
{
    const HangmanModel& game = model();
    const HangmanRound& round = game.round();
    const bool guessing = game.state() == HangmanModel::State::Guessing;
    showWord();
    const bool gallows = storage().preferences().get(preference::picture) == u"gallows";
    m_form->picture->setScene(gallows ? PictureKind::Gallows : PictureKind::Balloons,
                              int(round.missedKeys().size()), round.isSolved());
    if (game.hasTwoSeats())
        m_form->scoreCaption->setText(HangmanText(game).seatName(game.guessingSeat()));
    m_form->score->setValue(game.score());
    m_form->guessesLeft->setText(QString::number(game.guessesLeft()));
    const QString wrong = game.wrongGuesses().split(QString(), Qt::SkipEmptyParts).join(", ");
    m_form->wrong->setText(wrong.isEmpty() ? QStringLiteral("–") : wrong);
    m_form->wordCount->setText(
        QString::number(game.wordNumber()) +
        (game.wordLimit() > 0 ? u'/' + QString::number(game.wordLimit()) : QString()));

    for (QPushButton* hint : {m_form->clueButton, m_form->letterButton})
        hint->setVisible(model().mode() == HangmanMode::Practice && guessing);
    m_form->clueButton->setEnabled(game.canTakeClue());
    m_form->letterButton->setEnabled(game.canRevealLetter());
    const QString clue = guessing ? game.clue() : QString();
    m_form->clue->setVisible(!clue.isEmpty());
    if (clue != m_form->clue->text())
        m_form->clue->say(clue);
    m_form->endButton->setVisible(model().mode() != HangmanMode::Daily &&
                                  game.state() != HangmanModel::State::Over);
    // The pause lets a person follow the computer's guesses.
    if (guessing && game.isComputersTurn())
        m_computerPause.start(theme().animated ? 700 : 100);
    else
        m_computerPause.stop();
}

void HangmanPage::guess(const QString& typed)
{
    if (!model().isComputersTurn())
        model().guess(typed);
}

void HangmanPage::showGuess(QChar key, GuessOutcome outcome)
{
    const HangmanText text(model());
    m_form->message->say(text.reply(key, outcome),
                         outcome == GuessOutcome::Hit    ? MessageLabel::Tone::Good
                         : outcome == GuessOutcome::Miss ? MessageLabel::Tone::Bad
                                                         : MessageLabel::Tone::Plain,
                         text.spokenReply(key, outcome));
    if (outcome == GuessOutcome::Miss)
        m_form->word->shake();
}

void HangmanPage::moveOn()
{
    if (auto* key = qobject_cast<TileButton*>(focusWidget())) {
        key->click();
    } else if (model().state() == HangmanModel::State::WordEnded) {
        model().nextWord();
        showStage();
    } else if (model().state() == HangmanModel::State::Over &&
               m_form->stack->currentWidget() == m_form->playPage) {
        showResult();
    }
}

void HangmanPage::submitSecret()
{
    using Outcome = HangmanModel::SecretOutcome;
    const Outcome outcome =
        model().setSecret(m_form->secretEdit->text(), session().words().familyFilter);
    if (outcome == Outcome::Accepted) {
        m_form->secretEdit->setText({});
        m_form->showSecret->setChecked(false);
        showStage();
    } else if (outcome != Outcome::NotAwaited) {
        m_form->message->say(outcome == Outcome::Blocked
                                 ? tr("The family filter does not allow that word.")
                                 : tr("Type at least two letters, with no digits or symbols."),
                             MessageLabel::Tone::Bad);
    }
}

void HangmanPage::review()
{
    CoachDialog::present(coachingFor(model()), this);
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
