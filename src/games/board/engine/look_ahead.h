#pragma once

#include "games/board/match.h"

namespace wordhall::board {

/// How far Master looks. The work is counted in searches for a move and not in time, so that a seed
/// gives the same game everywhere. The time only stops a computer that is too slow for it.
struct Effort {
    static constexpr int searchesPerMillisecond = 16;

    int milliseconds = 1000;
    int threads = 1;

    int searches() const { return milliseconds * searchesPerMillisecond; }
};

/// The likeliest to win of the best few moves, each played on with many racks that the rival may
/// hold.
Move simulatedMove(const Position& position, const View& view, Random random, const Effort& effort);
/// For two players and an empty bag, when the rival's rack is known.
Move endgameMove(const Position& position, const View& view, const Effort& effort);

} // namespace wordhall::board
