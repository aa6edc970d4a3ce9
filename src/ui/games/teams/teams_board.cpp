#include "ui/games/teams/teams_board.h"

#include "ui/games/guess/guess_faces.h"
#include "ui/games/hangman/hangman_faces.h"
#include "ui/games/shared/letter_input.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/celebration.h"
#include "ui_teams_board.h"
#include "words/meanings.h"

#include <QShortcut>

#include <algorithm>

namespace wordhall {

TeamsBoard::TeamsBoard(TeamMatch& match, const Preferences& preferences, QWidget* parent)
    : QWidget(parent), m_form(std::make_unique<Ui::TeamsBoard>()), m_match(&match),
      m_preferences(preferences)
{
    m_form->setupUi(this);
    m_form->keyboard->setLetters(m_match->keyboard(), preferences.get(preference::keyboard));
    const auto* input = new LetterInput(this);
    connect(input, &LetterInput::typed, this, &TeamsBoard::type);
    connect(input, &LetterInput::erased, this, &TeamsBoard::erase);
    connect(input, &LetterInput::entered, this, &TeamsBoard::enter);
    connect(m_form->keyboard, &LetterKeyboard::letterClicked, this, &TeamsBoard::type);
    connect(m_form->eraseButton, &QPushButton::clicked, this, &TeamsBoard::erase);
    for (const QPushButton* button : {m_form->enterButton, m_form->nextButton})
        connect(button, &QPushButton::clicked, this, &TeamsBoard::enter);
    connect(m_form->undoButton, &QPushButton::clicked, m_match, &TeamMatch::undo);
    connect(m_form->clueButton, &QPushButton::clicked, m_match, &TeamMatch::showClue);
    connect(m_form->passButton, &QPushButton::clicked, m_match, &TeamMatch::pass);
    connect(m_form->endButton, &QPushButton::clicked, m_match, &TeamMatch::finish);
    connect(m_form->closeButton, &QPushButton::clicked, this, &TeamsBoard::left);
    connect(new QShortcut(QKeySequence::Undo, this), &QShortcut::activated, m_match,
            &TeamMatch::undo);
    connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, this, &TeamsBoard::left);
    connect(m_match, &TeamMatch::changed, this, [this] {
        m_typed.clear();
        present();
    });
}

TeamsBoard::~TeamsBoard() = default;

void TeamsBoard::type(const QString& text)
{
    if (m_match->state() != TeamMatch::State::Guessing)
        return;
    if (const GuessRound* round = m_match->guessRound()) {
        m_typed = (m_typed + m_match->alphabet().keysOf(text)).left(round->letterCount());
        showGuess(*round);
        return;
    }
    const GuessOutcome outcome = m_match->guessLetter(text);
    if (outcome == GuessOutcome::Miss)
        m_form->word->shake();
    else if (outcome == GuessOutcome::Repeated)
        refuse(tr("That has been tried."));
}

void TeamsBoard::erase()
{
    m_typed.chop(1);
    if (const GuessRound* round = m_match->guessRound())
        showGuess(*round);
}

void TeamsBoard::enter()
{
    if (m_match->state() == TeamMatch::State::WordEnded) {
        m_match->nextWord();
        return;
    }
    const TryOutcome outcome = m_match->tryWord(m_typed);
    if (outcome == TryOutcome::WrongLength)
        refuse(tr("Type the whole word."));
    else if (outcome == TryOutcome::Repeated)
        refuse(tr("That has been tried."));
}

void TeamsBoard::refuse(const QString& reason)
{
    m_form->message->setText(reason + u' ' + news());
    announce(m_form->message, m_form->message->text());
}

TileRow* TeamsBoard::wordRow() const
{
    return m_match->hangmanRound() ? m_form->word : m_form->tries->wordRow();
}

QString TeamsBoard::news() const
{
    const QString& team = m_match->teams().at(m_match->turn());
    if (m_match->state() == TeamMatch::State::Guessing)
        return tr("Your turn, %1").arg(team);
    if (m_match->state() == TeamMatch::State::Over) {
        const QStringList leaders = m_match->leaders();
        return (leaders.size() == 1 ? tr("%1 wins!") : tr("A tie: %1")).arg(leaders.join(", "));
    }
    return m_match->isSolved()
               ? tr("%1 got it: +%2").arg(team, QString::number(m_match->lastPoints()))
               : tr("Nobody got it.");
}

void TeamsBoard::present()
{
    const TeamMatch::State state = m_match->state();
    const QList<int>& scores = m_match->scores();
    const int best = *std::max_element(scores.begin(), scores.end());
    QList<int> marked;
    for (int team = 0; team < scores.size(); ++team) {
        if (state == TeamMatch::State::Over ? scores.at(team) == best : team == m_match->turn())
            marked.append(team);
    }
    m_form->scoreboard->setScores(m_match->teams(), scores, marked);
    if (const HangmanRound* round = m_match->hangmanRound())
        showHangman(*round);
    else
        showGuess(*m_match->guessRound());

    const QString& language = m_match->alphabet().language();
    m_form->clue->setText(state == TeamMatch::State::WordEnded
                              ? explanationOf(m_match->secret(), language)
                          : m_match->isClueShown() ? hintFor(m_match->secret(), language)
                                                   : QString());
    showButtons();
    m_form->message->setText(news());
    announce(m_form->message, QStringList{wordRow()->accessibleName(), m_form->clue->text(),
                                          m_form->scoreboard->text(), news()}
                                  .join(". "));
    if (state == TeamMatch::State::Over)
        Celebration::play(m_form->scoreboard, Celebration::Size::Grand);
    else if (m_match->isSolved())
        wordRow()->celebrate();
}

void TeamsBoard::showButtons()
{
    const bool isGuessing = m_match->state() == TeamMatch::State::Guessing;
    const bool isOver = m_match->state() == TeamMatch::State::Over;
    const bool isHangman = m_match->game() == TeamMatch::Game::Hangman;
    m_form->picture->setVisible(isHangman && !isOver);
    m_form->tries->setVisible(!isHangman && !isOver);
    m_form->word->setVisible(isHangman && !isOver);
    m_form->clue->setVisible(!isOver && !m_form->clue->text().isEmpty());
    m_form->keyboard->setVisible(!isOver);
    m_form->count->setText(
        tr("Word %1 of %2").arg(m_match->wordNumber()).arg(m_match->wordCount()));
    m_form->undoButton->setEnabled(m_match->canUndo());
    m_form->clueButton->setVisible(isGuessing);
    m_form->clueButton->setEnabled(
        !m_match->isClueShown() &&
        !hintFor(m_match->secret(), m_match->alphabet().language()).isEmpty());
    m_form->passButton->setVisible(isGuessing);
    m_form->eraseButton->setVisible(isGuessing && !isHangman);
    m_form->enterButton->setVisible(isGuessing && !isHangman);
    m_form->nextButton->setVisible(!isGuessing && !isOver);
    m_form->nextButton->setText(m_match->wordNumber() == m_match->wordCount() ? tr("See the score")
                                                                              : tr("Next word"));
    m_form->endButton->setVisible(!isOver);
    m_form->closeButton->setVisible(isOver);
    if (!isGuessing)
        (isOver ? m_form->closeButton : m_form->nextButton)->setFocus();
    else if (!m_form->keyboard->isAncestorOf(focusWidget()))
        wordRow()->setFocus();
}

void TeamsBoard::showHangman(const HangmanRound& round)
{
    const QList<TileFace> faces = hangmanFaces(round, std::nullopt);
    m_form->word->setRightToLeft(Alphabet::isRightToLeft(round.secret().word));
    m_form->word->setFaces(faces);
    m_form->word->setAccessibleName(tr("Word: %1").arg(spokenFaces(faces)));
    m_form->keyboard->setLooks(hangmanKeyLooks(round));
    m_form->picture->setScene(chosenPicture(m_preferences), round.misses(), round.isSolved());
}

void TeamsBoard::showGuess(const GuessRound& round)
{
    m_form->tries->setRound(round, m_typed);
    m_form->keyboard->setLooks(keyLooks(round));
}

} // namespace wordhall
