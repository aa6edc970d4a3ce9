#include "games/board/computer.h"

#include <QThread>

#include <algorithm>
#include <future>

namespace wordhall::board {
namespace {

/// The best move that stays within what a beginner would find this turn, or else the most modest.
Move modestMove(const QList<Move>& moves, int mostPoints, qsizetype longest)
{
    const auto found = std::ranges::find_if(moves, [&](const Move& move) {
        return move.score <= mostPoints && move.word.size() <= longest;
    });
    return found == moves.end() ? moves.last() : *found;
}

void playGame(const Engine& engine, std::array<Strength, 2> strengths, int number, Random random,
              const Effort& effort, MoveFinder& finder, SelfPlay& result)
{
    const Grid empty(engine.squares.size());
    Match match(engine.letters, empty.size(), 2, random.fork());
    std::vector<Position> positions{{engine, levelOf(strengths[0]), empty}};
    if (levelOf(strengths[1]) != levelOf(strengths[0]))
        positions.emplace_back(engine, levelOf(strengths[1]), empty);
    for (; !match.isOver(); ++result.turns) {
        const auto side = size_t(match.seatToMove() + number) % 2;
        const Move move =
            computerMove(strengths.at(side), positions.at(side % positions.size()), finder,
                         match.view(match.seatToMove()), random.fork(), effort);
        match.play(move);
        for (Position& position : positions)
            position.lay(move);
    }
    for (int seat = 0; seat < 2; ++seat) {
        const int lead = match.record().scoreOf(seat) - match.record().scoreOf(1 - seat);
        SelfPlay::Side& side = result.sides.at(size_t(seat + number) % 2);
        side.points += match.record().scoreOf(seat);
        side.wins += lead > 0 ? 1 : lead == 0 ? 0.5 : 0;
    }
}

} // namespace

QString strengthTitle(Strength strength)
{
    return QStringList{BoardText::tr("Gentle"), BoardText::tr("Clever"), BoardText::tr("Expert"),
                       BoardText::tr("Master")}
        .value(int(strength), enumName(strength));
}

WordLevel levelOf(Strength strength)
{
    return WordLevel(std::min(strength, Strength::Expert));
}

Move computerMove(Strength strength, Position& position, MoveFinder& finder, const View& view,
                  Random random, const Effort& effort)
{
    const Outlook byScore{.inBag = view.inBag};
    if (strength == Strength::Master)
        return view.inBag == 0 && view.seats == 2 ? endgameMove(position, view, effort)
                                                  : simulatedMove(position, view, random, effort);
    if (strength >= Strength::Expert)
        return finder.best(position, view.rack,
                           strength == Strength::Expert ? view.outlook(position.engine().letters)
                                                        : byScore);
    const QList<Move>& moves = finder.find(position, view.rack, byScore, MoveFinder::all);
    if (moves.isEmpty())
        return finder.bestExchange();
    if (strength == Strength::Gentle)
        return modestMove(moves, 6 + int(random.below(9)), 5);
    // Now and then a casual player sees something good.
    return random.below(8) == 0 ? moves.first()
                                : modestMove(moves, 12 + int(random.below(14)), rackSize);
}

Move computerMove(Strength strength, const Engine& engine, const View& view, Random random)
{
    Position position(engine, levelOf(strength), view.grid);
    MoveFinder finder;
    return computerMove(strength, position, finder, view, random,
                        {.threads = QThread::idealThreadCount()});
}

SelfPlay selfPlay(const Engine& engine, std::array<Strength, 2> strengths, int games, Random random,
                  const Effort& effort)
{
    const quint64 seed = random.next();
    const auto share = [&](int first) {
        SelfPlay result;
        MoveFinder finder;
        for (qint64 number = first; number < games; number += effort.threads)
            playGame(engine, strengths, int(number), Random(seed + quint64(number / 2)).fork(),
                     {effort.milliseconds}, finder, result);
        return result;
    };
    std::vector<std::future<SelfPlay>> shares(size_t(effort.threads));
    std::ranges::generate(shares, [&share, thread = 0]() mutable {
        return std::async(std::launch::async, share, thread++);
    });
    SelfPlay total;
    for (std::future<SelfPlay>& each : shares) {
        const SelfPlay part = each.get();
        total.turns += part.turns;
        for (size_t side = 0; side < total.sides.size(); ++side)
            total.sides.at(side) = {total.sides.at(side).wins + part.sides.at(side).wins,
                                    total.sides.at(side).points + part.sides.at(side).points};
    }
    return total;
}

} // namespace wordhall::board
