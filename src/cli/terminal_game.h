#pragma once

#include "cli/request.h"
#include "session/transcript.h"

#include <QDeadlineTimer>

namespace wordhall::cli {

/// Plays any mode of the catalogue, one move a line.
class TerminalGame {
public:
    TerminalGame(const Request& request, const QString& mode);

    /// What will be launched, which a command may change first.
    GameRequest& request() { return m_game; }
    /// Reads a game's own word file and opens its transcript, so that a bad one is refused early.
    std::optional<Problem> prepare();
    /// Plays to the end of the game, or of the input.
    GameLauncher::Launched play();

    /// These two also go into the transcript.
    void say(const QString& text);
    void record(const QString& text, const Profile& player);

private:
    /// False if the game is to wait for another day's sitting.
    bool takeMove(GameSession& session, const Narrator::Prompt& prompt);
    std::optional<QString> answerTo(const Narrator::Prompt& prompt);

    const Request& m_request;
    GameRequest m_game;
    Transcript m_transcript;
    QDeadlineTimer m_nextTick{QDeadlineTimer::Forever};
};

} // namespace wordhall::cli
