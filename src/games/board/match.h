#pragma once

#include "games/board/engine/move_finder.h"
#include "games/board/record.h"
#include "games/tiles/tile_bag.h"
#include "words/random.h"

namespace wordhall::board {

constexpr int scorelessTurnsToEnd = 6;

/// All that a person in one seat could know.
struct View {
    Grid grid;
    Tiles rack;
    /// In the bag and on the other racks, in the order of the letters.
    Tiles unseen;
    int inBag = 0;
    /// Over the best of the others.
    int lead = 0;
    int seats = 2;

    static View of(const Grid& grid, const Tiles& rack, int seats, const Letters& letters);
    Outlook outlook(const Letters& letters) const
    {
        return {true, inBag, inBag == 0 ? letters.valueOf(unseen) : 0};
    }
};

/// The rules of a whole game: the bag, the racks, whose turn it is, and the end.
class Match {
public:
    Match(const Letters& letters, int size, int seats, Random random);
    /// Goes on from a record. Nothing if the tiles do not add up to a full set.
    static std::optional<Match> resume(const Letters& letters, int size, const QList<Turn>& turns,
                                       const QList<Tiles>& racks, const QString& bag,
                                       Random random);

    const Record& record() const { return m_record; }
    const Grid& grid() const { return m_grid; }
    const QList<Tiles>& racks() const { return m_racks; }
    const TileBag& bag() const { return m_bag; }
    const Random& random() const { return m_random; }
    int seatToMove() const { return m_seat; }
    bool isOver() const { return m_isOver; }
    View view(int seat) const;

    /// False, and nothing changes, if the rack or the bag does not allow it.
    bool play(const Move& move);

private:
    void refill(Tiles& rack);
    void settle();

    const Letters* m_letters;
    Grid m_grid;
    TileBag m_bag;
    Random m_random;
    QList<Tiles> m_racks;
    Tiles m_offBoard;
    Record m_record;
    int m_seat = 0;
    int m_scorelessTurns = 0;
    bool m_isOver = false;
};

} // namespace wordhall::board
