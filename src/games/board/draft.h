#pragma once

#include "games/board/laying.h"
#include "words/random.h"

#include <QObject>

namespace wordhall::board {

/// The move that a person is making: where each tile of the rack lies, and where the next one goes.
class Draft : public QObject {
    Q_OBJECT

public:
    struct Held {
        /// For a blank on the board, with its letter.
        Tile tile = 0;
        std::optional<QPoint> square;
        /// It is to be exchanged, or to be laid by the next click.
        bool isChosen = false;
    };

    /// Tiles that were on the rack before keep their order.
    void start(const Letters& letters, const Grid& grid, Tiles rack);

    const QList<Held>& tiles() const { return m_tiles; }
    QList<Placed> placed() const;
    Tiles chosen() const;
    /// -1 if none of the rack's tiles lies there.
    int tileOn(QPoint square) const;
    bool isFree(QPoint square) const
    {
        return m_grid.contains(square) && !m_grid.at(square) && tileOn(square) < 0;
    }
    const std::optional<QPoint>& cursor() const { return m_cursor; }
    bool goesDown() const { return m_goesDown; }
    /// The first free square from the cursor on.
    std::optional<QPoint> nextSquare() const;

    void setCursor(std::optional<QPoint> square, bool goesDown);
    /// `letter` is what a blank stands for.
    void put(int index, QPoint square, Tile letter = 0);
    /// The same at the next square, and the cursor moves on.
    void putNext(int index, Tile letter = 0);
    /// Lays the letter's tile, or else a blank. The letter of a tile on the board steps over it.
    bool type(QChar key);
    void erase();
    void takeBack(int index, std::optional<qsizetype> place = {});
    void recall();
    void shuffle(Random& random);
    void choose(int index, bool isChosen);
    void show(const Move& move);

signals:
    void changed();

private:
    QPoint step() const { return m_goesDown ? QPoint(0, 1) : QPoint(1, 0); }
    /// A tile that is still on the rack, or -1.
    int onRack(int tile) const;

    const Letters* m_letters = nullptr;
    Grid m_grid;
    QList<Held> m_tiles;
    std::optional<QPoint> m_cursor;
    bool m_goesDown = false;
};

} // namespace wordhall::board
