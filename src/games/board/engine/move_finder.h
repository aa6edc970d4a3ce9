#pragma once

#include "games/board/engine/position.h"

#include <limits>

namespace wordhall::board {

/// What a player knows besides the board, which decides what kept tiles are worth.
struct Outlook {
    /// By default moves are worth their score alone.
    bool weighsLeaves = false;
    int inBag = 0;
    /// Once the bag is empty: the value of the other players' tiles.
    int othersHold = 0;

    int worthOfKeeping(int leaveWorth, int tiles, int value) const;
};

/// Finds the best moves of a rack without looking at most of them. Each span has a ceiling: its
/// score with the rack's dearest tiles, and the best tiles to keep. The spans are tried from the
/// highest ceiling down, until none can beat what has been found.
class MoveFinder {
public:
    static constexpr qsizetype all = std::numeric_limits<int>::max();

    /// Moves that lay tiles, the best first.
    const QList<Move>& find(Position& position, const Tiles& rack, const Outlook& outlook,
                            qsizetype count);
    /// The best of those and of the exchanges, or else a pass.
    Move best(Position& position, const Tiles& rack, const Outlook& outlook);
    /// For the rack that was last given. A pass if the bag is too empty.
    Move bestExchange() const;

private:
    /// Some of the rack's tiles, to be laid.
    struct Choice {
        /// The highest first.
        std::array<qint16, 8> values;
        WordMap::Key key;
        /// A bit for each letter, or every bit with a blank.
        quint64 letters;
        int keptWorth;
        quint8 blanks;
        quint8 count;
        std::array<Tile, rackSize> tiles;
    };
    static constexpr int mostChoices = 35;

    /// Which choices of each size may make a word with some tiles of the board.
    struct Spelling {
        WordMap::Key key = 0;
        quint32 turn = 0;
        quint8 knownSizes = 0;
        std::array<quint64, rackSize + 1> choices;
    };

    void listChoices(const Tiles& rack);
    void addChoices(const Tile* next, const Tile* end, const Choice& choice,
                    const LeaveValues::Sums& kept, int keptValue);
    quint64 choicesThatSpell(WordMap::Key key, int count);
    void trySpan(const Line& line, const Span& span);
    void tryBlanks(const Line& line, const Span& span, const Choice& choice, WordMap::Key key,
                   Tiles& blanks);
    void tryWords(const Line& line, const Span& span, const Choice& choice, WordMap::Key key,
                  const Tiles& blanks);
    void placeBlanks(Move& move, const Line& line, const Span& span, std::span<const Tile> blanks,
                     int from);
    void keep(const Move& move);

    const Engine* m_engine = nullptr;
    WordLevel m_level = WordLevel::Offered;
    Outlook m_outlook;
    int m_rackCount = 0;
    int m_startWorth = 0;
    std::array<QVarLengthArray<Choice, mostChoices>, rackSize + 1> m_choices;
    /// The keys of the choices of each size, which come in the order of their blanks, and where
    /// those with one and two start.
    std::array<std::array<WordMap::Key, mostChoices>, rackSize + 1> m_keys;
    std::array<std::array<int, 2>, rackSize + 1> m_firstWithBlanks;
    std::array<Spelling, 256> m_spellings;
    quint32 m_turn = 0;
    struct Ranked {
        const Span* span;
        int ceiling;
        int next;
    };
    std::vector<Ranked> m_ranked;
    QList<Move> m_found;
    qsizetype m_wanted = 1;
    /// Nothing that is worth less is wanted.
    int m_floor = 0;
};

/// The order of moves: by worth, and then always the same.
bool isBetter(const Move& one, const Move& other);

} // namespace wordhall::board
