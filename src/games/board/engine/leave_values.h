#pragma once

#include "games/board/letters.h"

#include <vector>

namespace wordhall::board {

/// Worth is counted in sixteenths of a point.
constexpr int worthOfPoint = 16;

/// What the tiles that are kept add to later turns. It is a small network that was fitted to
/// self-play by `wordhall-leaves`: each tile adds a row of weights, and the positive sums count.
/// All of it is whole numbers, so that every platform picks the same move.
class LeaveValues {
public:
    static constexpr int width = 32;
    /// A third copy of a letter has a row of its own, and any further one shares that.
    static constexpr int copies = 3;
    /// What a sum or an output weight of 1.0 is stored as.
    static constexpr int one = 256;
    using Sums = std::array<qint16, width>;

    /// Every leave is worth nothing.
    LeaveValues() = default;
    /// A line for each row: its tile, or "start" or "output", and the numbers.
    LeaveValues(const QString& text, const Letters& letters);
    /// Those of the letters' language, or else the English ones for whichever letters it has.
    static LeaveValues learnedFor(const Letters& letters);

    const Sums& start() const { return m_start; }
    Sums with(Sums sums, Tile tile, int copy) const
    {
        const Sums& row = m_rows[size_t(tile) * copies + size_t(std::min(copy, copies - 1))];
        for (size_t at = 0; at < width; ++at)
            sums[at] = qint16(sums[at] + row[at]);
        return sums;
    }
    int worth(const Sums& sums) const
    {
        int total = 0;
        for (size_t at = 0; at < width; ++at)
            total += std::max<qint16>(sums[at], 0) * m_output[at];
        return total / (one * one / worthOfPoint);
    }
    int worthOf(Tiles kept) const;

private:
    Sums m_start{};
    Sums m_output{};
    std::vector<Sums> m_rows = std::vector<Sums>(size_t(mostLetters + 1) * copies);
};

} // namespace wordhall::board
