#pragma once

#include "games/board/engine/engine.h"

namespace wordhall::board {

/// The squares of one line that a move of so many tiles would fill, and all that does not depend
/// on which tiles they are.
struct Span {
    /// What a point counts for on each empty square, the highest first.
    std::array<qint16, 8> factors;
    /// Of the tiles that lie in it.
    WordMap::Key key;
    /// What the board's tiles score, with the bonus for all seven.
    int base;
    /// A bit for each of its squares that also makes a word across the line.
    quint32 crossed;
    quint8 start;
    quint8 length;
    quint8 tiles;
    quint8 line;
    qint16 wordFactor;
};

/// A row or a column.
struct Line {
    template <typename Value>
    using Each = std::array<Value, largestBoard + 1>;

    Each<Tile> tiles{};
    Each<Premium> premiums{};
    /// For a square with a tile beside it in the other direction: a bit for each letter that makes
    /// a word there.
    Each<quint64> fitting{};
    Each<int> crossScores{};
    quint32 crossed = 0;
    bool isStale = true;
    std::vector<Span> spans;
};

/// A board made ready for finding moves of one level of words. A move changes only the lines that
/// it touches.
class Position {
public:
    Position(const Engine& engine, WordLevel level, const Grid& grid);

    const Engine& engine() const { return *m_engine; }
    WordLevel level() const { return m_level; }
    void lay(const Move& move);
    /// The rows, and then the columns.
    const std::vector<Line>& lines();

private:
    void put(QPoint square, Tile tile);
    /// `along` is the line whose tiles a letter at `at` would join.
    void findFitting(int along, int at);
    void findSpans(int index);

    const Engine* m_engine;
    WordLevel m_level;
    int m_size;
    bool m_isEmpty;
    std::vector<Line> m_lines;
};

} // namespace wordhall::board
