#pragma once

#include "games/catalogue.h"
#include "session/deck_memory.h"
#include "session/word_loader.h"

namespace wordhall {

/// A table with other players' places empty, while the teacher's PIN is needed to see them.
ScoreTable visibleTo(Storage& storage, const QString& player, ScoreTable table);

/// One sitting at one game. It saves the game after every move and records its results.
/// GameLauncher makes these.
class GameSession : public QObject {
    Q_OBJECT

public:
    GameSession(Storage& storage, ModeInfo mode, Profile player, OpenWords words, SavedGame save,
                std::unique_ptr<Play> play);
    ~GameSession() override;

    /// Starts a new game. The saves that it makes needless are removed once it has been saved.
    void start(const QList<SavedGame>& replaced);
    /// Its top scores are stored once, as it ends: saving each of ten thousand games would take far
    /// longer than playing them.
    void startUnsaved();
    /// False if the save does not hold a playable game.
    bool resume();

    template <typename PlayType = Play>
    PlayType& play() const
    {
        return dynamic_cast<PlayType&>(*m_play);
    }
    const ModeInfo& mode() const { return m_mode; }
    const OpenWords& words() const { return m_words; }
    /// As they are now, so with any new name.
    Profile player() const;
    const SavedGame& saved() const { return m_save; }
    /// The id of this game's entry in its score table.
    const QString& id() const { return m_save.resultId; }
    QDate day() const { return m_save.day; }
    bool wasResumed() const { return m_wasResumed; }
    /// A finished daily puzzle is being looked at again.
    bool wasOver() const { return m_wasOver; }
    /// What the user should know about how the game was opened.
    QStringList notices;

    ScoreTable table() const;
    ScoreTable tableForPlayer() const { return visibleTo(m_storage, player().id, table()); }
    /// This game's place in its table, counted from 1, or 0.
    int rank() const;
    /// Whether the game beat every earlier one of this player's in this mode, of which there is
    /// one.
    bool isPersonalBest() const;
    /// Gives the finished game, which is stored already, to the player of this name. It touches
    /// nothing else of theirs. If several bear the name, the game stays where it is.
    void giveTo(const QString& typed);
    /// The same, except that a player with no name who gives a new one keeps it.
    void nameScore(const QString& typed);

private:
    void commit();
    /// False if there is nothing more to store, because the puzzle or the test has its result.
    bool keepApartFromOtherSittings();
    void record();
    std::optional<ScoreEntry> scoreEntryOf(const Outcome& outcome) const;
    ProgressEvent eventOf(const Outcome& outcome) const;
    const QString& listPrintOfWords() const;
    int sittingNumber() const;

    Storage& m_storage;
    ModeInfo m_mode;
    Profile m_player;
    OpenWords m_words;
    SavedGame m_save;
    std::unique_ptr<Play> m_play;
    DeckMemory m_decks;
    QString m_sitting = newId().left(12);
    QList<SavedGame> m_replaced;
    /// Stands for the outcomes that have been recorded.
    QSet<QString> m_recorded;
    mutable QString m_listPrint;
    mutable int m_sittingNumber = 0;
    QList<ScoreEntry> m_unsavedScores;
    bool m_wasResumed = false;
    bool m_wasOver = false;
};

} // namespace wordhall
