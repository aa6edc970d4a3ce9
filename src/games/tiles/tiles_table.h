#pragma once

#include "games/tiles/computer_player.h"
#include "games/tiles/deal.h"
#include "games/tiles/tile_set.h"

#include <QObject>

namespace wordhall {

struct Seat {
    QString name;
    bool active = true;
    PlayerKind kind = PlayerKind::Person;
    int wins = 0;
    int ties = 0;

    bool operator==(const Seat&) const = default;
};

/// A roster of players who play many games of Tiles, with their tally and the latest deal.
class TilesTable : public QObject {
    Q_OBJECT

public:
    static constexpr int largestRoster = 40;

    TilesTable(RackSolver solver, LetterNumbers tileCounts, Random random,
               QObject* parent = nullptr);

    const RackSolver& solver() const { return m_solver; }
    TileBag fullBag() const { return TileBag(m_tileCounts); }
    const QList<Seat>& roster() const { return m_roster; }
    QStringList activePlayers() const;
    PlayerKind kindOf(const QString& player) const;
    int gamesPlayed() const { return m_gamesPlayed; }
    const QList<Hand>& hands() const { return m_hands; }
    /// One name for a win, several for a tie, none until the latest deal is decided.
    const QStringList& winners() const { return m_winners; }

    /// Each of these returns why it was refused, if it was.
    std::optional<Problem> addPlayer(const QString& name, PlayerKind kind = PlayerKind::Person);
    std::optional<Problem> renamePlayer(qsizetype seat, const QString& name);
    /// A classic game: deals, and the hand with the most words wins.
    std::optional<Problem> play();
    /// A classic game with given hands, one for each active player.
    std::optional<Problem> play(const QList<Rack>& racks);
    /// Deals without deciding, for a game in which the players find the words.
    std::optional<Problem> deal(DealStyle style);

    /// Decides the latest deal from each hand's number of words.
    void decide(const QList<int>& wordCounts);
    Random forkRandom() { return m_random.fork(); }
    void removePlayer(qsizetype seat);
    void setActive(qsizetype seat, bool active);
    void resetTally();
    /// Carries the players and their tally over from a table with other words or tiles.
    void adoptRoster(const QList<Seat>& roster, int gamesPlayed);

    QJsonObject toJson() const;
    /// False, with nothing changed, if `json` is not a table.
    bool restore(const QJsonObject& json);

signals:
    void rosterChanged();
    void dealt();
    void decided();
    /// Follows every change, except a deal() that has yet to be played.
    void changed();

private:
    std::optional<Problem> checkName(const QString& name, qsizetype ownSeat) const;
    void setHands(QList<Hand> hands);
    void decideByAllWords();
    void announceRoster();

    RackSolver m_solver;
    LetterNumbers m_tileCounts;
    Random m_random;
    QList<Seat> m_roster;
    QList<Hand> m_hands;
    QStringList m_winners;
    int m_gamesPlayed = 0;
};

} // namespace wordhall
