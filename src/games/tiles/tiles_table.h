#pragma once

#include "games/shared/tile_set.h"
#include "games/tiles/deal.h"
#include "games/tiles/puzzle.h"

#include <QObject>

namespace wordhall {

struct RosterRow {
    Seat seat;
    bool active = true;
    int wins = 0;
    int ties = 0;

    bool operator==(const RosterRow&) const = default;
};

/// A roster of players who play many games of Tiles, with their tally and the latest deal.
class TilesTable : public QObject {
    Q_OBJECT

public:
    static constexpr int largestRoster = 40;

    TilesTable(RackSolver solver, LetterNumbers tileCounts, Random random, People people = {});

    const RackSolver& solver() const { return m_solver; }
    TileBag fullBag() const { return TileBag(m_tileCounts); }
    const People& people() const { return m_people; }
    const QList<RosterRow>& roster() const { return m_roster; }
    QList<Seat> activeSeats() const;
    int gamesPlayed() const { return m_gamesPlayed; }
    const QList<Hand>& hands() const { return m_hands; }
    /// Set if the latest deal gave everyone the same rack.
    const std::optional<Puzzle>& sharedRack() const { return m_sharedRack; }
    /// One name for a win, several for a tie, none until the latest deal is decided.
    QStringList winners() const;

    /// Each of these returns why it was refused, if it was.
    std::optional<Problem> addPlayer(const QString& name, PlayerKind kind = PlayerKind::Person);
    std::optional<Problem> addSeat(const Seat& seat);
    /// Under a free name. One who would be the fifth active player sits out.
    std::optional<Problem> addUnnamed(PlayerKind kind);
    std::optional<Problem> renamePlayer(qsizetype row, const QString& name);
    /// A classic game: deals, and the hand with the most words wins.
    std::optional<Problem> play();
    /// A classic game with given hands, one for each active player.
    std::optional<Problem> play(const QList<Rack>& racks);
    /// These deal without deciding, for a game in which the players find the words.
    std::optional<Problem> deal(DealStyle style);
    std::optional<Problem> deal(const Puzzle& sharedRack);

    Hand& hand(qsizetype place) { return m_hands[place]; }
    /// Decides the latest deal from each hand's total.
    void decide(const QList<int>& totals);
    Random& random() { return m_random; }
    void removePlayer(qsizetype row);
    void setActive(qsizetype row, bool active);
    void resetTally();
    /// Carries the players and their tally over from a table with other words or tiles.
    void adoptRoster(const QList<RosterRow>& roster, int gamesPlayed);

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
    std::optional<Problem> checkName(const QString& name, qsizetype ownRow) const;
    void setHands(QList<Hand> hands, std::optional<Puzzle> sharedRack = {});
    Hand handFromJson(const QJsonValue& json, qsizetype row) const;
    void decideByAllWords();
    void announceRoster();

    RackSolver m_solver;
    LetterNumbers m_tileCounts;
    Random m_random;
    People m_people;
    QList<RosterRow> m_roster;
    QList<Hand> m_hands;
    std::optional<Puzzle> m_sharedRack;
    int m_gamesPlayed = 0;
};

} // namespace wordhall
