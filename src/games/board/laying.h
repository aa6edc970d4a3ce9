#pragma once

#include "games/board/grid.h"

namespace wordhall::board {

struct Placed {
    QPoint square;
    Tile tile = 0;
};

/// What some tiles make where they lie, whether or not those are words.
struct Laying {
    Move move;
    /// The main word first, each with its own score.
    QList<Move> words;
};

/// The problem says which rule of placing the tiles break.
Result<Laying> layingOf(const QList<Placed>& tiles, const Grid& grid, const Squares& squares,
                        const Letters& letters);
/// From "8F" and "HOUSE". A tile on the board is written as its letter, in brackets or as a full
/// stop.
Result<Laying> layingOf(QStringView place, QStringView word, const Grid& grid,
                        const Squares& squares, const Letters& letters);

/// "8F HOUSE", "-AEU" for an exchange, or "-" for a pass.
QString moveText(const Move& move, const Letters& letters);
Result<Laying> parseMove(const QString& text, const Grid& grid, const Squares& squares,
                         const Letters& letters);

} // namespace wordhall::board
