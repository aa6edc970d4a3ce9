#pragma once

#include "session/word_loader.h"
#include "words/deck.h"

namespace wordhall {

struct SessionOptions {
    /// A seeded game neither reads nor changes the decks' history.
    std::optional<quint64> seed;
    /// Where the game is saved; the currentSlot() if empty.
    QString slot;
};

/// Joins a game's model to Storage: it saves after every move, resumes, and records results.
/// Each game adds a subclass that owns the model.
class GameSession : public QObject {
    Q_OBJECT

public:
    const QString& game() const { return m_game; }
    const OpenWords& words() const { return m_words; }
    /// Also the id of this game's entry in its score table.
    const QString& id() const { return m_id; }
    const QString& player() const { return m_player; }
    ScoreTable table() const { return m_storage.scores().table(m_game, m_words.source.key()); }
    /// This game's place in its table, counted from 1, or 0.
    int rank() const;
    /// Gives the finished game, which is stored already, to a player.
    void nameScore(const QString& typed);

    /// Instead of starting. False if `save` does not hold a playable game.
    bool resume(const QJsonObject& save);

    /// Each game keeps a save for each word source and player, so changing either loses no game.
    /// An empty `player` is whoever plays before a name has been chosen.
    static QString slotFor(const QString& game, const WordSource& source,
                           const QString& player = {});
    /// The slot of the player chosen in the preferences.
    static QString currentSlot(Storage& storage, const QString& game, const WordSource& source);
    /// That player's save. If they have none, a game that was begun with no name becomes theirs.
    static QJsonObject claimSave(Storage& storage, const QString& game, const WordSource& source);
    /// Whether a save holds an unfinished game with moves in it.
    static bool isUnderway(const QJsonObject& save) { return save["underway"].toBool(); }
    /// The player chosen in the preferences.
    static QString currentPlayer(Storage& storage);

protected:
    GameSession(Storage& storage, QString game, OpenWords words, const SessionOptions& options);

    virtual QJsonObject state() const = 0;
    virtual bool restoreState(const QJsonObject& state) = 0;
    /// The model's decks, each with a name that is unique within the word source.
    virtual QList<std::pair<QString, Deck*>> decks() { return {}; }
    virtual bool hasMoves() const = 0;
    /// The score to record if the game is abandoned as it stands.
    virtual int standingScore() const { return 0; }
    /// Records whatever has ended. Doing so twice must change nothing.
    virtual void recordResults() = 0;

    Storage& storage() const { return m_storage; }
    Random initialRandom() const { return m_seed ? Random(*m_seed) : Random::unseeded(); }
    void setPlayer(const QString& player) { m_player = player; }
    void renewId();

    /// Call before the model starts. The game that it replaces in the slot keeps its score.
    void begin();
    /// Saves the game, then records its results; a kill between the two is mended by resume().
    void commit();
    void clearSave();
    ProgressEvent roundEvent(int number, const WordEntry& secret, bool won, int score) const;
    ProgressEvent gameEvent(int score) const;
    /// Logs the events, and enters the games among them in the score table.
    void record(const QList<ProgressEvent>& events);

private:
    QString deckKey(const QString& name) const;
    void settleAbandoned(const QJsonObject& save);
    void loadDeckHistories();
    QJsonArray storeDeckHistories();

    Storage& m_storage;
    QString m_game;
    QString m_slot;
    OpenWords m_words;
    std::optional<quint64> m_seed;
    bool m_seeded;
    QString m_id;
    QString m_savedId;
    /// Whether the game has changed since it was resumed.
    bool m_hasMoved = false;
    QString m_player;
    QMap<QString, QStringList> m_storedHistories;
    QSet<QString> m_recorded;
};

} // namespace wordhall
