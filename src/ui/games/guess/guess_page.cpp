#include "ui/games/guess/guess_page.h"

#include "core/limits.h"
#include "games/guess/guess_coach.h"
#include "games/guess/level_game.h"
#include "storage/stores/game_settings.h"
#include "ui/games/guess/guess_faces.h"
#include "ui/games/shared/result_panel.h"
#include "ui/shell/teacher_gate.h"
#include "ui/sound/sounds.h"
#include "ui/theme/theme.h"
#include "ui/widgets/celebration.h"
#include "ui/widgets/layout_pause.h"
#include "ui/widgets/tile_row.h"
#include "ui_guess_page.h"
#include "ui_page_header.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileDialog>
#include <QTimer>

#include <algorithm>

namespace wordhall {
namespace {

const PlayerSetting<int> levelReached{"guessLevel", 1};

struct GuessSummary {
    Q_DECLARE_TR_FUNCTIONS(GuessSummary)
};

/// How a finished game of Guess the Word went.
ResultPanel::Summary summaryOf(const LevelGame& game)
{
    const GuessRound& round = game.round();
    ResultPanel::Summary summary{.score = game.totalScore(), .asksName = false};
    // A game that was ended in mid-word still owes the player that word.
    summary.word = round.isSolved()
                       ? hardestOf(game.playedWords()).value_or(PlayedWord{round.secret()}).entry
                       : round.secret();
    summary.wasMissed = !round.isSolved();
    const QString heading = game.isWon()             ? GuessSummary::tr("All five levels, %1!")
                            : game.wordsSolved() > 0 ? GuessSummary::tr("Well played, %1!")
                                                     : GuessSummary::tr("Good try, %1!");
    summary.heading = heading.arg(game.player());
    summary.figures = {{QString::number(game.level()), GuessSummary::tr("Level reached")},
                       {QString::number(game.wordsSolved()), GuessSummary::tr("Solved")},
                       {QString::number(game.wordsMissed()), GuessSummary::tr("Missed")}};
    QStringList scores;
    for (const int score : game.levelScores())
        scores.append(QString::number(score));
    summary.details = GuessSummary::tr("By level: %1").arg(scores.join(" + "));
    return summary;
}

} // namespace

GuessPage::GuessPage(Storage& storage)
    : GamePage(storage), m_form(std::make_unique<Ui::GuessPage>()), m_transcript(storage)
{
    m_form->setupUi(this);
    addHeader(WordsButton::Tiers::EverydayOnly);
    m_form->wordEnd->hide();
    m_form->art->setGame(game::guess);
    m_form->nameEdit->setMaxLength(limits::playerNameLength);

    takeLetters();
    connect(m_form->startButton, &QPushButton::clicked, this, &GuessPage::begin);
    connect(m_form->nameEdit, &QLineEdit::returnPressed, this, &GuessPage::begin,
            Qt::QueuedConnection);
    connect(m_form->outputButton, &QPushButton::clicked, this, &GuessPage::chooseOutput);
    // The word is the largest thing in the window, so the keys never outgrow its tiles.
    connect(m_form->grid, &TryGrid::tileSizeChanged, this, [this](int pixels) {
        m_form->keyboard->setLargestKey(
            std::max(Theme::target, int(0.88 * pixels / theme().scale)));
    });
}

GuessPage::~GuessPage() = default;

void GuessPage::bind()
{
    m_transcript.setPlayer(session().player().id);
    if (const auto problem = m_transcript.open(m_transcript.usualPath(), session().words().source))
        emit notice(problem->message());
    connect(&narrator(), &GuessNarrator::said, &m_transcript, &Transcript::write);
    LevelGame* game = &model();
    const Profile player = session().player();
    game->setFreeClues(player.get(player_setting::freeClues));
    if (!session().wasResumed())
        game->setHard(player.get(player_setting::hardGuess));
    // Only the classic game opens by asking for a name.
    if (session().wasResumed() && !session().wasOver())
        narrator().recap();
    else if (game->state() == LevelGame::State::NotStarted &&
             (request().options["named"].toBool() || session().mode().id != game::guess))
        game->start(player.label());
    m_form->levelCard->bind(*game, std::min(player.get(levelReached), LevelGame::levelCount));
    connect(game, &LevelGame::levelStarted, this, [this, game] {
        if (game->level() > session().player().get(levelReached))
            storage().players().set(session().player(), levelReached, game->level());
    });
    connect(m_form->wordEnd, &WordEndCard::movesShown, this, [this, game](qsizetype tries) {
        m_form->grid->setRound(tries < 0 ? game->round() : game->round().after(tries));
        m_form->message->setText(tries < 0 ? narrator().wordResult() : QString());
    });
    connect(game, &LevelGame::wordStarted, this, &GuessPage::showStage);
    connect(game, &LevelGame::wordEnded, this, &GuessPage::showStage);
    connect(game, &LevelGame::wordEnded, this, &GuessPage::celebrateWord);
    connect(game, &LevelGame::tried, this, &GuessPage::showTry);
    connect(game, &LevelGame::stopped, this, &GuessPage::showResult);
    connect(header().endButton, &QPushButton::clicked, game, &LevelGame::stop);
    connect(m_form->wordEnd, &WordEndCard::stopRequested, game, &LevelGame::stop);
    connect(m_form->levelCard, &LevelCard::hardChosen, this, [this](bool isHard) {
        storage().players().set(session().player(), player_setting::hardGuess, isHard);
        if (model().state() == LevelGame::State::Guessing) {
            m_form->message->say(isHard ? tr("Each try must use what the earlier ones have shown.")
                                        : tr("Any try is allowed again."));
        }
    });
}

void GuessPage::present()
{
    if (model().state() != LevelGame::State::NotStarted) {
        showStage();
        if (model().state() == LevelGame::State::Over && session().day().isNull())
            showResult();
        return;
    }
    header().endButton->hide();
    m_form->stack->setCurrentWidget(m_form->startPage);
    m_form->outputPath->setText(QDir::toNativeSeparators(m_transcript.usualPath()));
    m_form->nameEdit->setText(session().player().label());
    m_form->nameEdit->selectAll();
    m_form->nameEdit->setFocus();
}

std::optional<GamePage::Par> GuessPage::par() const
{
    const GuessRound& round = model().round();
    return round.isSolved()
               ? std::optional(Par{int(round.tries().size()), parOf(round, model().vocabulary())})
               : std::nullopt;
}

void GuessPage::chooseOutput()
{
    if (!TeacherGate::admitsOnce(this))
        return;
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
    const QString name = m_form->nameEdit->text();
    if (const auto problem = storage().players().ambiguityOf(name);
        problem && Profile::cleanName(name) != session().player().name)
        return emit notice(problem->message() + u' ' + tr("Choose one under Players."));
    const Profile player = storage().players().introduce(name);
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
    const GuessRound& round = game.round();
    const QString& language = game.alphabet().language();
    const bool isOver = game.state() == LevelGame::State::Over;
    const bool endsDaily = isOver && game.rules().oneWord;
    m_form->stack->setCurrentWidget(m_form->playPage);
    const LayoutPause pause(*this, *m_form->wordEnd);
    m_form->keyboard->setLetters(game.keyboard(), keyboardLayout());
    header().endButton->setVisible(!round.isOver() && !game.rules().oneWord);
    // The empty column that centres the grid gives its room to a long word.
    constexpr int longestCentred = 8;
    m_form->balance->setVisible(round.places().size() <= longestCentred && !endsDaily);
    m_form->levelCard->setHidden(endsDaily);
    m_form->clue->setVisible(!game.clue().isEmpty());
    m_form->clue->setText(game.clue());
    const bool showsPicture =
        !round.isOver() && session().player().get(player_setting::pictureClues);
    m_form->cluePicture->setWord(showsPicture ? round.secret().word : QString(), language);
    m_form->keyboard->setLooks(keyLooks(round));
    setTyped({});
    if (round.isOver()) {
        m_form->wordEnd->present(round.secret(), language, coachingFor(round, game.vocabulary()),
                                 endsDaily ? QString()
                                 : isOver  ? tr("See the score")
                                           : tr("Continue"),
                                 !isOver);
        QString result = narrator().wordResult();
        if (game.isLevelFinished())
            result += u' ' + tr("Level %1 is complete!").arg(game.level());
        m_form->message->say(result,
                             round.isSolved() ? MessageLabel::Tone::Good : MessageLabel::Tone::Bad,
                             result + u' ' + m_form->wordEnd->spoken());
    } else {
        m_form->grid->wordRow()->setFocus();
        const QString invitation =
            tr("Enter the whole word: %n letter(s).", nullptr, round.letterCount()) + u' ' +
            worthText();
        m_form->message->say(invitation, MessageLabel::Tone::Plain,
                             narrator().levelHeading() + ". " + invitation + u' ' + game.clue());
    }
    m_form->wordEnd->setVisible(round.isOver());
    m_form->keys->setVisible(!round.isOver());
}

QString GuessPage::worthText() const
{
    return tr("Worth %n point(s)", nullptr, model().wordPoints()) + u'.';
}

void GuessPage::celebrateWord()
{
    const LevelGame& game = model();
    playSound(game.round().isSolved() ? Sound::Win : Sound::Miss);
    if (!game.round().isSolved())
        return m_form->grid->wordRow()->shake();
    TileRow* winningTry = m_form->grid->tryRow(game.round().wrongTries());
    winningTry->celebrate();
    if (game.isLevelFinished())
        Celebration::play(m_form->grid, Celebration::Size::Grand,
                          tr("Level %1 is complete!").arg(game.level()));
    else
        Celebration::play(winningTry, Celebration::Size::Small);
}

void GuessPage::showTry(const QString& typed, TryOutcome outcome)
{
    const GuessRound& round = model().round();
    if (round.isOver())
        return;
    const QString feedback = narrator().feedback(outcome, typed);
    if (outcome != TryOutcome::Wrong) {
        m_form->grid->tryRow(round.tries().size())->shake();
        m_form->message->say(
            outcome == TryOutcome::WrongLength
                ? model().rules().isBlind
                      ? tr("Enter the whole word: %n letter(s).", nullptr, round.letterCount())
                      : tr("Type the whole word, including the letters that are shown.")
                : feedback,
            MessageLabel::Tone::Bad);
        return;
    }
    playSound(Sound::Hit);
    setTyped({});
    m_form->keyboard->setLooks(keyLooks(round));
    // For a long word the list of letters is harder to read than the marked tiles.
    constexpr int longestSpelledOut = 9;
    const QString triesLeft = tr("%n try(s) left.", nullptr, round.triesLeft());
    m_form->message->say(
        round.letterCount() > longestSpelledOut ? triesLeft : feedback + u' ' + worthText(),
        MessageLabel::Tone::Plain,
        m_form->grid->tryRow(round.tries().size() - 1)->accessibleName() + ". " + triesLeft);
}

void GuessPage::setTyped(const QString& keys)
{
    m_typed = keys.left(model().round().letterCount());
    m_form->grid->setRound(model().round(), m_typed);
}

void GuessPage::type(const QString& text)
{
    if (model().state() != LevelGame::State::Guessing)
        return;
    // Typing takes Enter back from whichever button had it.
    if (!m_form->keyboard->isAncestorOf(focusWidget()))
        m_form->grid->wordRow()->setFocus();
    setTyped(m_typed + model().alphabet().keysOf(text));
}

void GuessPage::clear()
{
    if (model().state() == LevelGame::State::Guessing)
        setTyped({});
}

void GuessPage::erase()
{
    if (model().state() == LevelGame::State::Guessing && !m_typed.isEmpty())
        setTyped(m_typed.chopped(1));
}

void GuessPage::enter()
{
    LevelGame& game = model();
    if (game.state() == LevelGame::State::Guessing)
        game.tryWord(game.round().completed(m_typed));
    else if (game.state() == LevelGame::State::WordEnded)
        game.nextWord();
    else if (game.rules().oneWord)
        playOn();
    else if (m_form->stack->currentWidget() == m_form->playPage)
        showResult();
}

void GuessPage::showResult()
{
    ResultPanel::Summary summary = summaryOf(model());
    summary.playOnText = playOnText();
    header().endButton->hide();
    m_form->stack->setCurrentWidget(m_form->resultPage);
    m_form->result->present(session(), summary);
}

} // namespace wordhall
