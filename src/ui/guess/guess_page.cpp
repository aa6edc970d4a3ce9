#include "ui/guess/guess_page.h"

#include "core/limits.h"
#include "formats/letter_case.h"
#include "ui/guess/guess_faces.h"
#include "ui/widgets/letter_input.h"
#include "ui/widgets/meaning_text.h"
#include "ui_guess_page.h"

#include <QFileDialog>

namespace wordhall {

GuessPage::GuessPage(Storage& storage)
    : GamePage(storage), m_form(std::make_unique<Ui::GuessPage>()), m_transcript(storage)
{
    m_form->setupUi(this);
    wireHeader();
    m_form->wordsButton->setUp(storage, WordsButton::Tiers::EverydayOnly);
    m_form->art->setGame(game::guess);
    m_form->nameEdit->setMaxLength(limits::playerNameLength);
    connectForm();
}

GuessPage::~GuessPage() = default;

void GuessPage::connectForm()
{
    const auto* input = new LetterInput(this);
    connect(input, &LetterInput::typed, this, [this](const QString& text) {
        // Typing takes Enter back from whichever button had it.
        if (model().state() == LevelGame::State::Guessing)
            m_form->word->setFocus();
        type(text);
    });
    connect(input, &LetterInput::erased, this, &GuessPage::erase);
    connect(input, &LetterInput::entered, this, &GuessPage::enter);
    connect(m_form->keyboard, &LetterKeyboard::letterClicked, this, &GuessPage::type);
    connect(m_form->eraseButton, &QPushButton::clicked, this, &GuessPage::erase);
    connect(m_form->enterButton, &QPushButton::clicked, this, &GuessPage::enter);
    connect(m_form->nextButton, &QPushButton::clicked, this, &GuessPage::enter);
    connect(m_form->startButton, &QPushButton::clicked, this, &GuessPage::begin);
    connect(m_form->nameEdit, &QLineEdit::returnPressed, this, &GuessPage::begin,
            Qt::QueuedConnection);
    connect(m_form->outputButton, &QPushButton::clicked, this, &GuessPage::chooseOutput);
    for (const QPushButton* stop : {m_form->stopButton, m_form->endButton}) {
        connect(stop, &QPushButton::clicked, this, [this] {
            model().stop();
            showResult();
        });
    }
    connect(m_form->result, &ResultPanel::playAgainRequested, this, &GamePage::playOn);
}

void GuessPage::bind()
{
    if (const auto problem = m_transcript.open(m_transcript.usualPath(), session().words().source))
        emit notice(problem->message());
    connect(&narrator(), &LevelNarrator::said, &m_transcript, &Transcript::write);
    LevelGame* game = &model();
    if (session().wasResumed())
        narrator().recap();
    else if (request().options["named"].toBool())
        game->start(session().player().label());
    connect(game, &LevelGame::wordStarted, this, &GuessPage::showStage);
    connect(game, &LevelGame::wordEnded, this, &GuessPage::showStage);
    connect(game, &LevelGame::tried, this, &GuessPage::showTry);
    connect(m_form->skipButton, &QPushButton::clicked, game, &LevelGame::skipWord);
}

void GuessPage::present()
{
    if (model().state() != LevelGame::State::NotStarted) {
        showStage();
        if (model().state() == LevelGame::State::Over)
            showResult();
        return;
    }
    m_form->endButton->hide();
    m_form->stack->setCurrentWidget(m_form->startPage);
    m_form->outputPath->setText(QDir::toNativeSeparators(m_transcript.usualPath()));
    m_form->nameEdit->setText(session().player().label());
    m_form->nameEdit->selectAll();
    m_form->nameEdit->setFocus();
}

void GuessPage::chooseOutput()
{
    // An existing file is appended to, so there is no overwriting to confirm.
    const QString path = QFileDialog::getSaveFileName(this, {}, m_transcript.usualPath(),
                                                      tr("Text files") + " (*.txt)", nullptr,
                                                      QFileDialog::DontConfirmOverwrite);
    if (path.isEmpty())
        return;
    if (const std::optional<Problem> problem = m_transcript.open(path, session().words().source)) {
        emit notice(problem->message());
        return;
    }
    storage().preferences().set(preference::transcriptFile, path);
    m_form->outputPath->setText(QDir::toNativeSeparators(path));
}

void GuessPage::begin()
{
    if (model().state() != LevelGame::State::NotStarted)
        return;
    const Profile player = storage().players().introduce(m_form->nameEdit->text());
    if (player.owns(session().player().id))
        return model().start(player.label());
    // Another player has decks of their own, and perhaps a game to take up.
    GameRequest theirs =
        GameRequest::onWordsOf(session(), session().mode().id, GameRequest::Resume::IfSaved);
    theirs.seed = request().seed;
    theirs.options["named"] = true;
    emit navigate(Launch::play(theirs));
}

void GuessPage::showStage()
{
    const LevelGame& game = model();
    const LevelRound& round = game.round();
    m_typed.clear();
    m_form->stack->setCurrentWidget(m_form->playPage);
    m_form->keyboard->setLetters(game.keyboard(),
                                 storage().preferences().get(preference::keyboard));
    m_form->endButton->setVisible(!round.isOver());
    showBoard();
    if (!round.isOver()) {
        m_form->lower->setCurrentWidget(m_form->keysPage);
        m_form->word->setFocus();
        const QString invitation =
            tr("Enter the whole word: %n letter(s).", nullptr, round.letterCount());
        m_form->message->say(invitation, MessageLabel::Tone::Plain,
                             narrator().levelHeading() + ". " + invitation);
        return;
    }
    const bool isOver = game.state() == LevelGame::State::Over;
    m_form->endWord->setText(upperCased(round.secret().word, game.alphabet().language()));
    m_form->meaning->setText(shortMeaning(round.secret(), game.alphabet().language()));
    m_form->stopButton->setVisible(!isOver);
    m_form->nextButton->setText(isOver ? tr("See the score") : tr("Continue"));
    m_form->lower->setCurrentWidget(m_form->wordEndPage);
    m_form->nextButton->setFocus();
    QString result = narrator().wordResult();
    if (game.isLevelFinished())
        result += u' ' + tr("Level %1 is complete!").arg(game.level());
    m_form->message->say(result,
                         round.isSolved() ? MessageLabel::Tone::Good : MessageLabel::Tone::Bad,
                         result + u' ' + m_form->meaning->text());
    if (round.isSolved())
        m_form->word->celebrate();
}

void GuessPage::showBoard()
{
    const LevelGame& game = model();
    const LevelRound& round = game.round();
    m_form->word->setFaces(secretFaces(round));
    m_form->word->setAccessibleName(tr("Word: %1").arg(spokenFaces(m_form->word->faces())));
    int number = 0;
    for (TileRow* row : {m_form->try1, m_form->try2, m_form->try3, m_form->try4, m_form->try5}) {
        row->setFaces(tryFaces(round, number++, m_typed));
        row->setAccessibleName(
            tr("Try %1: %2").arg(QString::number(number), spokenFaces(row->faces())));
    }
    m_form->keyboard->setLooks(keyLooks(round));
    m_form->levelLabel->setText(tr("Level %1 of %2").arg(game.level()).arg(LevelGame::levelCount));
    m_form->track->setProgress(game.level(), game.wordsSolved());
    m_form->levelScore->setValue(game.levelScore());
    m_form->cumulative->setValue(game.cumulativeScore());
    m_form->worth->setText(round.isOver() ? QString()
                                          : tr("Worth %n point(s)", nullptr, game.wordPoints()));
    m_form->skipButton->setText(tr("Skip −%1").arg(game.missPenalty()));
    m_form->skipButton->setEnabled(!round.isOver());
}

void GuessPage::showTry(const QString&, TryOutcome outcome)
{
    const LevelRound& round = model().round();
    if (round.isOver())
        return;
    const QList<TileRow*> rows{m_form->try1, m_form->try2, m_form->try3, m_form->try4,
                               m_form->try5};
    const QString feedback = narrator().feedback(outcome);
    if (outcome != TryOutcome::Wrong) {
        rows.at(round.tries().size())->shake();
        m_form->message->say(outcome == TryOutcome::WrongLength
                                 ? tr("Type the whole word, including the letters that are shown.")
                                 : feedback,
                             MessageLabel::Tone::Bad);
        return;
    }
    m_typed.clear();
    showBoard();
    // For a long word the list of letters is harder to read than the marked tiles.
    constexpr int longestSpelledOut = 9;
    const QString triesLeft = tr("%n try(s) left.", nullptr, round.triesLeft());
    m_form->message->say(round.letterCount() > longestSpelledOut ? triesLeft : feedback,
                         MessageLabel::Tone::Plain,
                         rows.at(round.tries().size() - 1)->accessibleName() + ". " + triesLeft);
}

void GuessPage::type(const QString& text)
{
    if (model().state() != LevelGame::State::Guessing)
        return;
    m_typed = (m_typed + model().alphabet().keysOf(text)).left(model().round().letterCount());
    showBoard();
}

void GuessPage::erase()
{
    if (model().state() != LevelGame::State::Guessing)
        return;
    m_typed.chop(1);
    showBoard();
}

void GuessPage::enter()
{
    LevelGame& game = model();
    if (game.state() == LevelGame::State::Guessing) {
        // Known letters at the end already stand in their slots, so the row looks complete.
        QString whole = m_typed;
        while (whole.size() < game.round().letterCount() && game.round().isShown(whole.size()))
            whole += game.round().shownKey(whole.size());
        game.tryWord(whole.size() == game.round().letterCount() ? whole : m_typed);
    } else if (game.state() == LevelGame::State::WordEnded) {
        game.nextWord();
    } else if (m_form->stack->currentWidget() == m_form->playPage) {
        showResult();
    }
}

void GuessPage::showResult()
{
    const LevelGame& game = model();
    QString summary;
    QTextStream stream(&summary);
    stream << game;
    // The heading and the tiles already give the first line, the name, and the last, the total.
    const QStringList lines = summary.split(u'\n', Qt::SkipEmptyParts);
    constexpr qsizetype countLines = 3;
    const QString details = lines.mid(1, countLines).join(u'\n') + u'\n' +
                            lines.mid(1 + countLines, game.level()).join(" · ");
    const QString heading = game.wordsSolved() > 0 ? tr("Well played, %1!") : tr("Good try, %1!");
    m_form->endButton->hide();
    m_form->stack->setCurrentWidget(m_form->resultPage);
    m_form->result->present(
        session(), {heading.arg(game.player()), game.totalScore(), details, false, playOnText()});
}

} // namespace wordhall
