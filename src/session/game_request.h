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
        /// A run of games that asks for no move. It keeps its top scores, and nothing else.
        Unsaved,
        /// Takes up the latest unfinished game of this mode, on whatever words, or fails.
        Required,
        /// The same, for any mode of this mode's game.
        RequiredOfAnyMode,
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
    /// These two go to the PlaySetup.
    QHash<QString, QString> flags;
    std::shared_ptr<QObject> reader;

    static GameRequest toContinue(const SavedGame& save);
    /// A mode, or this one again, on the words that a session has.
    static GameRequest onWordsOf(const GameSession& session, const QString& mode, Resume resume);
};

} // namespace wordhall
