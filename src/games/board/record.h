#pragma once

#include "games/board/grid.h"

#include <QJsonArray>

namespace wordhall::board {

struct Turn {
    enum class Kind {
        Move,
        /// The last move is taken off the board again, as after a challenge in another program.
        Withdrawal,
        /// Points for no move: for the tiles left at the end, a challenge or the clock.
        Points,
    };

    int seat = 0;
    /// Another program's record may lack it, or some of it. For points, the tiles that they are
    /// for.
    Tiles rack;
    Move move;
    Kind kind = Kind::Move;
    /// In Daily Board, the best move goes on the board in place of the player's.
    std::optional<Move> laidInstead;

    const Move& laid() const { return laidInstead ? *laidInstead : move; }
};

/// A game, as far as it has come.
struct Record {
    QStringList names;
    QList<Turn> turns;

    Grid gridBefore(qsizetype turn, int size) const;
    int scoreOf(int seat) const;
    /// Which of its player's moves a turn is, from 1.
    qsizetype roundOf(qsizetype turn) const;
};

QJsonArray turnsToJson(const QList<Turn>& turns, const Letters& letters);
/// Nothing if a turn does not fit the board. No word is looked up, so a game outlives its
/// dictionary.
std::optional<QList<Turn>> turnsFromJson(const QJsonValue& json, int seats, const Squares& squares,
                                         const Letters& letters);

} // namespace wordhall::board
