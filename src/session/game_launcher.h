#pragma once

#include "session/game_session.h"

namespace wordhall {

/// Who wants to play what, on which words.
struct GameRequest {
    enum class Resume {
        /// Takes up this player's game of this mode on these words, if there is one.
        IfSaved,
        /// Starts a new game. Any unfinished one waits.
        Never,
        /// Takes up the latest unfinished game of this mode, on whatever words, or fails.
        Required,
    };

    QString mode;
    /// The mode's usual words if absent.
    std::optional<WordSource> source;
    /// The source's words, if they have been read already.
    std::optional<WordList> list;
    /// A seeded game is always new, and neither reads nor changes the decks' history.
    std::optional<quint64> seed;
    Resume resume = Resume::IfSaved;
    /// One particular save to take up.
    QString saveId;
    /// The day of a daily puzzle; today if null.
    QDate day;
    /// For a new game's PlaySetup.
    QJsonObject options;
    /// The current player if absent.
    std::optional<Profile> player;
    /// A kept copy of the source's words, to play in place of its file.
    QString copyId;
    /// These override the preferences.
    std::optional<bool> familyFilter;
    std::optional<bool> strictSpelling;

    static GameRequest toContinue(const SavedGame& save);
    /// A mode, or this one again, on the words that a session has.
    static GameRequest onWordsOf(const GameSession& session, const QString& mode, Resume resume);
};

/// Decides, for the window and the terminal alike, whether a game is resumed or started. It never
/// ends or removes a game that has moves in it.
class GameLauncher {
    Q_DECLARE_TR_FUNCTIONS(GameLauncher)

public:
    /// Each takes up only its own games, since the end of input ends a game in the terminal.
    enum class FrontEnd { Window, Terminal };
    using Launched = Result<std::shared_ptr<GameSession>>;
    using Work = std::function<void(const WordLoader::Progress&)>;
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
