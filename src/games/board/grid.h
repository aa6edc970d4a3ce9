#pragma once

#include "games/board/letters.h"

#include <QPoint>

namespace wordhall::board {

constexpr int smallestBoard = 5;
constexpr int largestBoard = 25;

struct Premium {
    quint8 letter = 1;
    quint8 word = 1;

    /// By its sign in a file.
    static Premium of(QChar sign);
};

/// The premium squares of a board.
class Squares {
public:
    /// Wordhall's own boards, of 15 by 15 and 11 by 11.
    static Squares standard();
    static Squares small();
    /// A row a line: = and - triple and double the word, " and ' the letter.
    static Result<Squares> parse(const QString& text);
    static Result<Squares> read(const QString& path);

    int size() const { return int(m_rows.size()); }
    QPoint centre() const { return {size() / 2, size() / 2}; }
    Premium at(QPoint square) const { return Premium::of(m_rows.at(square.y()).at(square.x())); }
    QString text() const { return m_rows.join(u'\n'); }

private:
    QStringList m_rows;
};

/// A turn: tiles that are laid, tiles that are exchanged, or with no tiles at all a pass.
struct Move {
    QPoint start;
    bool isDown = false;
    bool isExchange = false;
    /// The whole word, with the tiles that lay on the board already.
    QVarLengthArray<Tile, largestBoard> word;
    /// A bit for each place of the word that this move fills.
    quint32 laid = 0;
    int score = 0;
    /// The score and the worth of the tiles kept, in the units of LeaveValues.
    int worth = 0;

    static Move exchange(const Tiles& tiles)
    {
        return {.isExchange = true, .word = {tiles.begin(), tiles.end()}};
    }
    bool lays() const { return laid != 0; }
    QPoint square(int place) const
    {
        return start + (isDown ? QPoint(0, place) : QPoint(place, 0));
    }
    Tiles tiles() const { return {word.begin(), word.end()}; }
    /// What leaves the rack.
    Tiles used() const;
    /// The squares that it fills, in order.
    QList<QPoint> squares() const;
    /// "8F" across and "F8" down.
    QString place() const;
    bool isSameAs(const Move& other) const
    {
        return start == other.start && isDown == other.isDown && laid == other.laid &&
               word == other.word;
    }
};

/// The tiles on a board.
class Grid {
public:
    explicit Grid(int size = 0) : m_size(size) {}
    /// From rows as in the CGP notation: "15/7A7/…".
    static Result<Grid> parse(QStringView rows, const Letters& letters);

    int size() const { return m_size; }
    bool isEmpty() const { return m_count == 0; }
    bool contains(QPoint square) const
    {
        return uint(square.x()) < uint(m_size) && uint(square.y()) < uint(m_size);
    }
    /// 0 for a square that is empty or off the board.
    Tile at(QPoint square) const { return contains(square) ? m_tiles[square.y()][square.x()] : 0; }
    void put(QPoint square, Tile tile);
    void lay(const Move& move);
    /// The unbroken run of tiles through a square, none of which counts as laid.
    Move runThrough(QPoint square, bool isDown) const;
    /// As they stood on the racks.
    Tiles tiles() const;

private:
    int m_size;
    int m_count = 0;
    std::array<std::array<Tile, largestBoard>, largestBoard> m_tiles{};
};

} // namespace wordhall::board
