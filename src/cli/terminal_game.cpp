#include "cli/terminal_game.h"

#include "cli/commands.h"

namespace wordhall::cli {

TerminalGame::TerminalGame(const Request& request, const QString& mode)
    : m_request(request), m_game(request.gameRequest(mode)), m_transcript(request.storage())
{
}

std::optional<Problem> TerminalGame::prepare()
{
    const GameInfo game = gameOfMode(m_game.mode).value_or(GameInfo());
    if (game.ownWordFile && m_request.has("words") && !m_request.has("continue")) {
        WordLoader loader = m_request.loader(Tier::Everyday);
        const Result<OwnWordFile::Read> read = game.ownWordFile->readIntoModel(
            loader.source().name, loader.source().readOptions(), loader.options());
        if (!read)
            return read.problem();
        loader.setList(read->list);
        if (const Result<OpenWords> words = Request::reported(loader.load()); !words)
            return words.problem();
        m_game.list = read->list;
        // The model has read the whole file, and not just one category of it.
        if (!m_request.has("category"))
            m_game.reader = read->reader;
    }
    if (!game.keepsTranscript)
        return std::nullopt;
    std::optional<Problem> problem =
        m_transcript.open(m_game.flags.value("out", m_transcript.usualPath()), *m_game.source);
    if (problem && !m_request.has("out"))
        printNotice(std::exchange(problem, std::nullopt)->message());
    return problem;
}

void TerminalGame::say(const QString& text)
{
    print(text);
    m_transcript.write(text);
}

void TerminalGame::record(const QString& text, const Profile& player)
{
    m_transcript.setPlayer(player.id);
    m_transcript.write(text);
}

GameLauncher::Launched TerminalGame::play()
{
    GameLauncher::Launched launched =
        GameLauncher(m_request.storage(), GameLauncher::FrontEnd::Terminal).launch(m_game);
    if (!launched)
        return launched;
    GameSession& session = **launched;
    for (const QString& line : std::as_const(session.notices))
        printNotice(Problem{m_request.value("words"), 0, line}.message());
    m_transcript.setPlayer(session.player().id);
    Narrator& narrator = session.play().narrator();
    QObject::connect(&narrator, &Narrator::said, &m_transcript,
                     [this](const QString& text) { say(text); });
    QObject::connect(&narrator, &Narrator::wrote, &printPart);
    QObject::connect(&narrator, &Narrator::noted, &printNotice);
    using enum Narrator::Arrival;
    if (const std::optional<Problem> refusal = narrator.begin(session.wasOver()      ? Over
                                                              : session.wasResumed() ? Resumed
                                                                                     : New))
        return *refusal;
    for (std::optional<Narrator::Prompt> prompt = narrator.prompt();
         prompt && takeMove(session, *prompt);)
        prompt = narrator.prompt();
    m_request.storage().saves().pruneListCopies();
    return launched;
}

bool TerminalGame::takeMove(GameSession& session, const Narrator::Prompt& prompt)
{
    Play& play = session.play();
    const bool wasRunning = play.clock().isRunning;
    if (wasRunning && m_nextTick.isForever())
        m_nextTick = QDeadlineTimer(std::chrono::seconds(1));
    const std::optional<QString> line = answerTo(prompt);
    // The end of input must not use up the day.
    if (!line && session.day().isValid())
        return false;
    for (; play.clock().isRunning && m_nextTick.hasExpired(); m_nextTick += std::chrono::seconds(1))
        play.tick();
    if (!line)
        play.narrator().stop();
    else if (play.clock().isRunning == wasRunning) // A word that comes too late is nobody's.
        play.narrator().move(*line);
    if (!play.clock().isRunning)
        m_nextTick = QDeadlineTimer::Forever;
    return true;
}

std::optional<QString> TerminalGame::answerTo(const Narrator::Prompt& prompt)
{
    constexpr int screenLines = 100;
    std::optional<QString> line;
    switch (prompt.kind) {
    case Narrator::Prompt::Kind::Echoed:
        line = ask(prompt.text);
        m_transcript.write(prompt.text + line.value_or(QString()));
        return line;
    case Narrator::Prompt::Kind::Repeated:
        return ask(isInteractive() ? prompt.text : QString(), false);
    case Narrator::Prompt::Kind::Secret:
        line = ask(prompt.text, false);
        if (line && isInteractive())
            print(QString(screenLines, u'\n'));
        return line;
    case Narrator::Prompt::Kind::Glance:
        break;
    }
    if (!isInteractive())
        print(prompt.text);
    else if (ask(prompt.text + Text::tr("  (Enter covers it) ")))
        write("\x1b[1A\x1b[2K");
    return QString();
}

} // namespace wordhall::cli
