#pragma once

#include "session/game_request.h"

namespace wordhall {

/// Decides, for the window and the terminal alike, whether a game is resumed or started. It never
/// ends or removes a game that has moves in it.
class GameLauncher {
    Q_DECLARE_TR_FUNCTIONS(GameLauncher)

public:
    /// Each takes up only its own games, since the end of input ends a game in the terminal.
    enum class FrontEnd { Window, Terminal };
    using Launched = Result<std::shared_ptr<GameSession>>;
    using Work = std::function<void(const ProgressReport&)>;
    /// Does slow `work` on any thread and then, unless it is cancelled, calls `then` on this one.
    using Runner = std::function<void(const Work& work, const std::function<void()>& then)>;

    /// `random` serves a game that is given no seed.
    GameLauncher(Storage& storage, FrontEnd frontEnd, Random random = Random::unseeded())
        : m_storage(storage), m_frontEnd(frontEnd), m_random(random)
    {
    }

    void launch(const GameRequest& request, const Runner& runner,
                const std::function<void(const Launched&)>& done) const;
    /// The same, all on this thread.
    Launched launch(const GameRequest& request) const;

    /// A player's games that have moves in them, the latest first. Daily puzzles are not listed.
    QList<SavedGame> unfinished(const Profile& player) const;

private:
    class Attempt;

    Storage& m_storage;
    FrontEnd m_frontEnd;
    mutable Random m_random;
};

} // namespace wordhall
