#include "games/board/engine/look_ahead.h"

#include <QDeadlineTimer>

#include <algorithm>
#include <deque>

namespace wordhall::board {
namespace {

/// Alpha-beta over the likeliest moves of each turn, ever deeper and wider. Past its depth, both
/// players take the move that looks best.
class Endgame {
public:
    Endgame(const Position& position, const Effort& effort)
        : m_positions(1, position), m_searchesLeft(2 * effort.searches()),
          m_deadline(std::max(effort.milliseconds, Effort().milliseconds))
    {
    }

    Move solve(const Tiles& own, const Tiles& other)
    {
        constexpr qsizetype rootMoves = 120;
        constexpr int deepest = 8;
        QList<Move> moves = movesAt(0, own, other, rootMoves);
        Move best = moves.first();
        for (int depth = 1; depth <= deepest && !isSpent(); ++depth) {
            int alpha = -unbounded;
            for (Move& move : moves) {
                move.worth = valueOf(move, 0, depth, own, other, alpha, unbounded, false);
                if (isSpent())
                    return best;
                if (move.worth > alpha) {
                    alpha = move.worth;
                    best = move;
                }
            }
            std::ranges::stable_sort(moves, std::greater(), &Move::worth);
            moves.resize(
                std::min<qsizetype>(moves.size(), std::max<qsizetype>(moves.size() / 2, 12)));
        }
        return best;
    }

private:
    static constexpr int unbounded = 1 << 28;

    bool isSpent() const { return m_searchesLeft <= 0 || m_deadline.hasExpired(); }
    const Letters& letters() const { return m_positions.front().engine().letters; }

    QList<Move> movesAt(size_t ply, const Tiles& own, const Tiles& other, qsizetype count)
    {
        --m_searchesLeft;
        QList<Move> moves =
            m_finder.find(m_positions[ply], own, {true, 0, letters().valueOf(other)}, count);
        if (moves.isEmpty() || count > 1)
            moves.append(Move());
        return moves;
    }

    /// What the move and all that follows it gains over the other player.
    int valueOf(const Move& move, size_t ply, int depth, Tiles own, const Tiles& other, int alpha,
                int beta, bool followsPass)
    {
        constexpr qsizetype answers = 8;
        takeFrom(own, move.used());
        if (own.isEmpty())
            return move.score + 2 * letters().valueOf(other);
        if ((followsPass && !move.lays()) || isSpent())
            return move.score + letters().valueOf(other) - letters().valueOf(own);
        if (m_positions.size() == ply + 1)
            m_positions.push_back(m_positions.back());
        m_positions[ply + 1] = m_positions[ply];
        m_positions[ply + 1].lay(move);
        int best = -unbounded;
        for (const Move& answer : movesAt(ply + 1, other, own, depth > 1 ? answers : 1)) {
            best = std::max(best, valueOf(answer, ply + 1, depth - 1, other, own,
                                          std::max(best, move.score - beta), move.score - alpha,
                                          !move.lays()));
            if (best >= move.score - alpha)
                break;
        }
        return move.score - best;
    }

    std::deque<Position> m_positions;
    MoveFinder m_finder;
    int m_searchesLeft;
    QDeadlineTimer m_deadline;
};

} // namespace

Move endgameMove(const Position& position, const View& view, const Effort& effort)
{
    return Endgame(position, effort).solve(view.rack, view.unseen);
}

} // namespace wordhall::board
