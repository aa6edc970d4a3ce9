#include "ui/shell/game_page.h"

#include "session/daily_puzzles.h"
#include "storage/stores/audience.h"
#include "ui/games/shared/daily_panel.h"
#include "ui/games/shared/letter_input.h"
#include "ui/games/shared/letter_keyboard.h"
#include "ui/games/shared/result_panel.h"
#include "ui/games/shared/word_end_card.h"
#include "ui/widgets/background_task.h"
#include "ui_page_header.h"

#include <QApplication>

namespace wordhall {

GamePage::~GamePage()
{
    // The widgets may use the model until they are gone.
    while (!children().isEmpty())
        delete children().last();
}

void GamePage::open(const Launch& launch)
{
    m_request = launch.request;
    m_request.list.reset();
    const auto run = [this](const GameLauncher::Work& work, const std::function<void()>& then) {
        runInBackground(this, Waiting::WithProgress, work, then);
    };
    const auto take = [this](const GameLauncher::Launched& launched) {
        if (!launched)
            return emit failed(launched.problem().message());
        m_session = *launched;
        if (!m_session->notices.isEmpty())
            emit notice(m_session->notices.join(u'\n'));
        bindHeader();
        keepTime();
        if (const auto* result = findChild<ResultPanel*>()) {
            connect(result, &ResultPanel::playAgainRequested, this, &GamePage::playOn);
            connect(result, &ResultPanel::modeRequested, this, &GamePage::playMode);
        }
        bind();
        connect(&m_session->play(), &Play::changed, this, &GamePage::endDaily);
        endDaily();
        emit opened();
    };
    GameLauncher(storage(), GameLauncher::FrontEnd::Window).launch(launch.request, run, take);
}

void GamePage::bindHeader()
{
    const ModeInfo& mode = m_session->mode();
    const bool isDaily = mode.kind == ModeInfo::Kind::Daily;
    header().wordsButton->setCurrent(m_session->words());
    header().wordsButton->setHidden(isDaily);
    connect(header().wordsButton, &WordsButton::sourceChosen, this,
            [this](const WordSource& source) {
                emit navigate(Launch::play({m_session->mode().id, source}));
            });
    QPushButton* modes = header().modeButton;
    const QString day = locale().toString(m_session->day(), QStringLiteral("d MMM")) + " · " +
                        WordSource::describe(m_session->words().source.key(), {});
    modes->setHidden(mode.kind == ModeInfo::Kind::Unlisted);
    modes->setText((isDaily ? day : mode.shortTitle) + QStringLiteral(" ›"));
    modes->setAccessibleName(isDaily ? tr("Calendar") : tr("Mode: %1").arg(mode.shortTitle));
    connect(modes, &QPushButton::clicked, this, [this, isDaily] {
        GameRequest request =
            GameRequest::onWordsOf(*m_session, m_session->mode().id, GameRequest::Resume::IfSaved);
        request.day = m_session->day();
        emit navigate({isDaily ? screen::today : screen::modes, request});
    });
    if (isDaily) {
        setTitle(mode.title);
        setAccessibleName(mode.title);
    }
}

void GamePage::keepTime()
{
    Play* play = &m_session->play();
    m_clock.setTimerType(Qt::PreciseTimer);
    connect(&m_clock, &QTimer::timeout, play, [play] {
        // Nobody can play behind a dialog.
        if (QApplication::activeModalWidget())
            play->pause();
        play->tick();
    });
    connect(play, &Play::changed, this, [this, play] {
        if (!play->clock().isRunning)
            m_clock.stop();
        else if (!m_clock.isActive())
            m_clock.start(std::chrono::seconds(1));
    });
}

void GamePage::takeLetters()
{
    const auto* input = new LetterInput(this);
    connect(input, &LetterInput::typed, this, &GamePage::type);
    connect(input, &LetterInput::erased, this, &GamePage::erase);
    connect(input, &LetterInput::cleared, this, &GamePage::clear);
    connect(input, &LetterInput::entered, this, &GamePage::enter);
    connect(findChild<LetterKeyboard*>(), &LetterKeyboard::letterClicked, this, &GamePage::type);
    connect(findChild<QPushButton*>("eraseButton"), &QPushButton::clicked, this, &GamePage::erase);
    connect(findChild<QPushButton*>("enterButton"), &QPushButton::clicked, this, &GamePage::enter);
    if (const auto* wordEnd = findChild<WordEndCard*>())
        connect(wordEnd, &WordEndCard::nextRequested, this, &GamePage::enter);
}

void GamePage::finishEditing()
{
    if (auto* result = findChild<ResultPanel*>())
        result->keepTypedName();
    m_session->play().pause();
}

QString GamePage::refusalOf(const QString& screen) const
{
    return screen == screen::finder && m_session->play().clock().seconds > 0
               ? tr("The Word Finder is closed while the clock runs.")
               : QString();
}

std::optional<Launch> GamePage::wayBack(const Launch&) const
{
    if (m_session->play().standing() == Standing::Over)
        return std::nullopt;
    return Launch::play(GameRequest::toContinue(m_session->saved()));
}

QString GamePage::keyboardLayout() const
{
    return keyboardOf(m_session->player(), storage().preferences(),
                      m_session->words().source.language);
}

void GamePage::endDaily()
{
    if (m_session->day().isNull() || m_session->play().standing() != Standing::Over)
        return;
    computeInBackground(
        this, Waiting::Unnoticed,
        [log = storage().progress().reader(m_session->player())](const ProgressReport&) {
            return DailyRecord(log.dailyEvents());
        },
        [this](const DailyRecord& record) {
            const WordSource& source = m_session->words().source;
            const QList<DailyPuzzle> puzzles = dailyPuzzles(record, source, m_session->day());
            const auto isThisOne = [this](const DailyPuzzle& puzzle) {
                return puzzle.mode.id == m_session->mode().id;
            };
            const auto next = std::ranges::find_if(puzzles, [&](const DailyPuzzle& puzzle) {
                return !puzzle.result && !isThisOne(puzzle);
            });
            const GameRequest request{.mode = next == puzzles.end() ? QString() : next->mode.id,
                                      .source = source,
                                      .day = m_session->day()};
            const bool isToday = request.day == wall_clock::today();
            m_afterDaily = next != puzzles.end() ? Launch::play(request)
                           : isToday             ? Launch()
                                                 : Launch{screen::today, request};
            const std::optional<Par> mark = par();
            const QString parText = mark ? tr("You %1, par %2").arg(mark->player).arg(mark->coach) +
                                               (mark->player < mark->coach    ? " ★"
                                                : mark->player == mark->coach ? " ✓"
                                                                              : "")
                                         : QString();
            auto* const panel = findChild<DailyPanel*>();
            connect(panel, &DailyPanel::nextRequested, this, &GamePage::playOn,
                    Qt::UniqueConnection);
            panel->present(*std::ranges::find_if(puzzles, isThisOne), record, parText,
                           dailyShareText(record, source, request.day, wall_clock::today()),
                           next != puzzles.end() ? tr("Next: %1").arg(next->mode.title)
                                                 : tr("Back to the day"));
        });
}

void GamePage::playOn()
{
    finishEditing();
    if (m_session->day().isNull())
        restartWith(m_session->saved().options);
    else if (m_afterDaily)
        emit navigate(*m_afterDaily);
}

void GamePage::playMode(const QString& mode)
{
    emit navigate(
        Launch::play(GameRequest::onWordsOf(*m_session, mode, GameRequest::Resume::IfSaved)));
}

void GamePage::restartWith(const QJsonObject& options)
{
    GameRequest request =
        GameRequest::onWordsOf(*m_session, m_session->mode().id, GameRequest::Resume::Never);
    request.options = options;
    emit navigate(Launch::play(request));
}

} // namespace wordhall
