#pragma once

#include "games/shared/seat.h"
#include "games/tiles/tile_bag.h"
#include "words/rack_solver.h"

namespace wordhall {

constexpr int handSize = 8;
constexpr int fewestPlayers = 2;
constexpr int mostPlayers = 4;

/// One of a hand's words that its player has found, and at which second of their turn.
struct Find {
    int word = 0;
    int second = 0;

    bool operator==(const Find&) const = default;
};

struct Hand {
    Seat seat;
    /// In the order they were dealt.
    QString tiles;
    QList<ScoredWord> words;
    QList<Find> found;
    /// The percentage of simulated hands that make fewer words than this one.
    int luck = 0;
    bool won = false;

    bool operator==(const Hand&) const = default;
};

enum class DealStyle {
    Plain,
    /// Deals again and again, and keeps hands that make nearly the same number of words.
    EqualHands,
};

/// Why this many players cannot play, if they cannot.
std::optional<Problem> checkPlayerCount(qsizetype players);

/// Deals one tile at a time, in turn, until each player holds eight, and finds each hand's words.
/// A wrong number of players, or too small a bag, is refused before any tile is drawn.
Result<QList<Hand>> deal_tiles(const TileBag& fullBag, const QList<Seat>& players,
                               const RackSolver& solver, Random& random,
                               DealStyle style = DealStyle::Plain);

/// The percentage of simulated hands that make fewer than `wordCounts[i]` words, ties counting
/// half.
QList<int> luckOf(const QList<int>& wordCounts, const TileBag& fullBag, const RackSolver& solver);

} // namespace wordhall
