#include "ui/game_page.h"

#include "session/daily_puzzles.h"
#include "ui/widgets/background_task.h"
#include "ui/widgets/words_button.h"

#include <QLabel>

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
        bind();
        emit opened();
    };
    GameLauncher(storage(), GameLauncher::FrontEnd::Window).launch(launch.request, run, take);
}

void GamePage::bindHeader()
{
    const ModeInfo& mode = m_session->mode();
    const bool isDaily = mode.kind == ModeInfo::Kind::Daily;
    if (auto* words = findChild<WordsButton*>("wordsButton")) {
        words->setCurrent(m_session->words());
        words->setVisible(!isDaily);
        connect(words, &WordsButton::sourceChosen, this, [this](const WordSource& source) {
            emit navigate(Launch::play({m_session->mode().id, source}));
        });
    }
    if (auto* modes = findChild<QPushButton*>("modeButton")) {
        const QString day = locale().toString(m_session->day(), QStringLiteral("d MMM")) + " · " +
                            WordSource::describe(m_session->words().source.key(), {});
        modes->setText((isDaily ? day : mode.shortTitle) + QStringLiteral(" ›"));
        modes->setAccessibleName(isDaily ? tr("Today") : tr("Mode: %1").arg(mode.shortTitle));
        connect(modes, &QPushButton::clicked, this, [this, isDaily] {
            GameRequest request = GameRequest::onWordsOf(*m_session, m_session->mode().id,
                                                         GameRequest::Resume::IfSaved);
            request.day = m_session->day();
            emit navigate({isDaily ? screen::today : screen::modes, request});
        });
    }
    if (auto* title = findChild<QLabel*>("titleLabel"); title && isDaily) {
        title->setText(mode.title);
        setAccessibleName(mode.title);
    }
}

std::optional<ModeInfo> GamePage::nextDailyPuzzle() const
{
    const DailyRecord record(storage().progress().reader(m_session->player().id).dailyEvents());
    for (const DailyPuzzle& puzzle :
         dailyPuzzles(record, m_session->words().source, m_session->day())) {
        if (!puzzle.result && puzzle.mode.id != m_session->mode().id)
            return puzzle.mode;
    }
    return std::nullopt;
}

QString GamePage::playOnText() const
{
    if (m_session->day().isNull())
        return tr("Play again");
    const std::optional<ModeInfo> next = nextDailyPuzzle();
    return next ? tr("Next: %1").arg(next->title) : tr("See the day's results");
}

void GamePage::playOn()
{
    finishEditing();
    if (m_session->day().isNull())
        return restartWith(m_session->saved().options);
    const std::optional<ModeInfo> next = nextDailyPuzzle();
    const GameRequest request{.mode = next.value_or(ModeInfo()).id,
                              .source = m_session->words().source,
                              .day = m_session->day()};
    emit navigate(next ? Launch::play(request) : Launch{screen::today, request});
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
