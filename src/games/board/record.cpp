#include "games/board/record.h"

namespace wordhall::board {

Grid Record::gridBefore(qsizetype turn, int size) const
{
    Grid grid(size);
    for (const Turn& earlier : turns.first(turn)) {
        grid.lay(earlier.laid());
        for (const QPoint square :
             earlier.kind == Turn::Kind::Withdrawal ? earlier.move.squares() : QList<QPoint>())
            grid.put(square, 0);
    }
    return grid;
}

int Record::scoreOf(int seat) const
{
    int score = 0;
    for (const Turn& turn : turns)
        score += turn.seat == seat ? turn.move.score : 0;
    return score;
}

} // namespace wordhall::board
