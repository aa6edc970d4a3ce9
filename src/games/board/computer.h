#pragma once

#include "core/enum_names.h"
#include "games/board/engine/look_ahead.h"

namespace wordhall::board {

/// `Greedy` takes the highest score. It is only there to be measured against.
enum class Strength { Gentle, Clever, Expert, Master, Greedy };

/// As the command line and saves spell it.
constexpr QStringView namesOf(Strength)
{
    return u"gentle clever expert master greedy";
}
QString strengthTitle(Strength strength);
/// The words that it knows.
WordLevel levelOf(Strength strength);

/// `position` is the view's board, at the strength's level.
Move computerMove(Strength strength, Position& position, MoveFinder& finder, const View& view,
                  Random random, const Effort& effort);
Move computerMove(Strength strength, const Engine& engine, const View& view, Random random);

struct SelfPlay {
    struct Side {
        /// A tie is half a win.
        double wins = 0;
        qint64 points = 0;
    };

    qint64 turns = 0;
    std::array<Side, 2> sides;
};
/// Plays pairs of games, each pair from the same bag with the seats swapped. The threads share the
/// games, and do not change the result.
SelfPlay selfPlay(const Engine& engine, std::array<Strength, 2> strengths, int games, Random random,
                  const Effort& effort);

} // namespace wordhall::board
