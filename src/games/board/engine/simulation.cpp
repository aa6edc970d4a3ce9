#include "games/board/engine/look_ahead.h"

#include <QDeadlineTimer>

#include <algorithm>
#include <cmath>
#include <future>

namespace wordhall::board {
namespace {

/// In thousandths, for a lead with so many tiles still to come. A curve of whole numbers, as steep
/// as the normal one.
qint64 chanceToWin(int leadWorth, qsizetype tilesLeft)
{
    const qint64 spread = worthOfPoint * (tilesLeft == 0 ? 3 : 30 + tilesLeft);
    return 500 + 500 * qint64(leadWorth) /
                     qint64(std::sqrt(double(qint64(leadWorth) * leadWorth + spread * spread)));
}

class Playout {
public:
    Playout(const Position& position, const View& view) : m_view(view), m_position(position) {}

    /// Plays the rival's answer and the move after it, or near the end all moves. `after` has the
    /// candidate on it.
    qint64 run(const Move& candidate, const Position& after, Random random)
    {
        const Letters& letters = after.engine().letters;
        Tiles bag = m_view.unseen;
        random.shuffle(bag);
        std::array<Tiles, 2> racks{m_view.rack};
        draw(racks[1], bag, std::min<qsizetype>(rackSize, bag.size() - m_view.inBag));
        bag.resize(m_view.inBag);
        const int plies = m_view.inBag <= rackSize ? 12 : 2;
        m_position = after;
        int lead = m_view.lead * worthOfPoint;
        for (int ply = 0;; ++ply) {
            Tiles& rack = racks.at(ply % 2);
            const int sign = ply % 2 == 0 ? 1 : -1;
            const int othersHold = letters.valueOf(racks.at(1 - ply % 2));
            const Move move =
                ply == 0 ? candidate
                         : m_finder.best(m_position, rack, {true, int(bag.size()), othersHold});
            // The tiles that the last two moves keep stand for the rest of the game.
            lead += sign *
                    (ply + 1 >= plies && !bag.isEmpty() ? move.worth : move.score * worthOfPoint);
            takeFrom(rack, move.used());
            draw(rack, bag, std::min(rackSize - rack.size(), bag.size()));
            if (move.isExchange)
                std::ranges::for_each(move.word,
                                      [&bag](Tile tile) { bag.insert(bag.cbegin(), tile); });
            if (rack.isEmpty())
                return finish(lead + sign * 2 * othersHold * worthOfPoint, 0);
            if (ply == plies)
                return finish(lead - turnWorth, bag.size() + 1);
            if (ply > 0)
                m_position.lay(move);
        }
    }

private:
    /// What it is worth to have the next turn.
    static constexpr int turnWorth = 18 * worthOfPoint;

    static void draw(Tiles& rack, Tiles& bag, qsizetype count)
    {
        rack.append(bag.end() - count, count);
        bag.resize(bag.size() - count);
    }

    /// Where the game is as good as decided, points still count for a little.
    static qint64 finish(int lead, qsizetype tilesLeft)
    {
        return chanceToWin(lead, tilesLeft) * 64 + lead;
    }

    const View& m_view;
    Position m_position;
    MoveFinder m_finder;
};

struct Candidate {
    Move move;
    Position after;
    qint64 total = 0;
};

} // namespace

Move simulatedMove(const Position& position, const View& view, Random random, const Effort& effort)
{
    constexpr qsizetype mostCandidates = 12;
    // A small sample is no reason to stray far from what is best on the whole.
    constexpr int trustedPlayouts = 60;
    const QDeadlineTimer deadline(std::max(effort.milliseconds, Effort().milliseconds));
    MoveFinder finder;
    Position now = position;
    QList<Move> moves =
        finder.find(now, view.rack, view.outlook(position.engine().letters), mostCandidates);
    if (const Move exchange = finder.bestExchange(); exchange.isExchange || moves.isEmpty())
        moves.insert(std::ranges::upper_bound(moves, exchange, isBetter), exchange);
    std::vector<Candidate> candidates;
    for (const Move& move : moves.mid(0, mostCandidates)) {
        Candidate& candidate = candidates.emplace_back(
            Candidate{move, now, qint64(trustedPlayouts) * move.worth * 12});
        candidate.after.lay(move);
        candidate.after.lines();
    }
    // The worse half drops out after each round. All meet the same racks, so that luck cancels out.
    constexpr int rounds = 4;
    while (candidates.size() > 1 && !deadline.hasExpired()) {
        const int playouts = std::max(1, effort.searches() / rounds / int(candidates.size()) /
                                             (view.inBag <= rackSize ? 4 : 2));
        const quint64 seed = random.next();
        const auto share = [&](int first) {
            Playout playout(now, view);
            std::vector<qint64> totals(candidates.size());
            for (int number = first; number < playouts && !deadline.hasExpired();
                 number += effort.threads) {
                for (size_t at = 0; at < candidates.size(); ++at)
                    totals[at] += playout.run(candidates[at].move, candidates[at].after,
                                              Random(seed + quint64(number)).fork());
            }
            return totals;
        };
        std::vector<std::future<std::vector<qint64>>> shares;
        for (int thread = effort.threads - 1; thread >= 0; --thread)
            shares.insert(shares.begin(),
                          std::async(thread == 0 ? std::launch::deferred : std::launch::async,
                                     share, thread));
        std::vector<std::vector<qint64>> results;
        std::ranges::transform(shares, std::back_inserter(results),
                               [](auto& each) { return each.get(); });
        for (const std::vector<qint64>& totals : results) {
            for (size_t at = 0; at < candidates.size(); ++at)
                candidates[at].total += totals[at];
        }
        std::ranges::stable_sort(candidates, std::greater(), &Candidate::total);
        candidates.erase(candidates.begin() + qsizetype(candidates.size() + 1) / 2,
                         candidates.end());
    }
    return candidates.front().move;
}

} // namespace wordhall::board
