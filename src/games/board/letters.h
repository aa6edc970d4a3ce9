#pragma once

#include "core/result.h"
#include "core/small_array.h"
#include "games/shared/tile_set.h"
#include "words/alphabet.h"

#include <QCoreApplication>

#include <array>

namespace wordhall::board {

/// A letter's number in its set, from 1. On a rack 0 is a blank, and on the board an empty square.
using Tile = quint8;
constexpr Tile blank = 0;
/// Set in a letter that a blank stands for.
constexpr Tile asBlank = 0x80;
constexpr int mostLetters = 63;
constexpr int rackSize = 7;
constexpr int mostSeats = 4;
constexpr int allTilesBonus = 50;

constexpr Tile letterOf(Tile tile)
{
    return tile & ~asBlank;
}
/// The tile as it stood on the rack.
constexpr Tile rackTile(Tile laid)
{
    return laid & asBlank ? blank : laid;
}

using Tiles = SmallArray<Tile, 8>;
/// Takes `gone` out, and says whether all of them were there.
bool takeFrom(Tiles& tiles, const Tiles& gone);

struct BoardText {
    Q_DECLARE_TR_FUNCTIONS(Board)
};

/// The kinds of tile in a game, with their counts and values.
class Letters {
public:
    /// A set that has no blanks gets two.
    static Result<Letters> of(TileSet set, const Alphabet& alphabet);

    const TileSet& set() const { return m_set; }
    const Alphabet& alphabet() const { return m_alphabet; }
    /// The highest letter.
    Tile last() const { return Tile(m_faces.size() - 1); }
    /// The letters that a blank may stand for, a bit each: those of one character.
    quint64 singles() const { return m_singles; }
    int value(Tile tile) const { return tile & asBlank ? 0 : m_values[tile]; }
    int valueOf(const Tiles& tiles) const;
    Tiles fullBag() const;

    /// One character for each kind, as in a TileBag.
    QChar face(Tile tile) const { return m_faces.at(letterOf(tile)); }
    /// -1 for a face that is not in the set.
    int tileOf(QChar face) const { return int(m_faces.indexOf(face)); }

    /// As in GCG: "?" for a blank, a small letter for one that is laid, and "[CH]".
    QString text(const Tiles& tiles) const;
    /// As a word is read: capitals, without brackets.
    QString word(const Tiles& tiles) const;
    /// Reads the tile at the start of `text`, and moves past it.
    Result<Tile> take(QStringView& text) const;
    /// Case does not matter on a rack.
    Result<Tiles> rack(QStringView text) const;

private:
    TileSet m_set;
    Alphabet m_alphabet;
    QString m_faces;
    quint64 m_singles = 0;
    std::array<int, mostLetters + 1> m_values{};
};

} // namespace wordhall::board
