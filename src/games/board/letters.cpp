#include "games/board/letters.h"

#include "core/letter_case.h"
#include "core/limits.h"
#include "core/tile_letters.h"
#include "formats/messages.h"
#include "words/rack.h"

#include <algorithm>

namespace wordhall::board {

bool takeFrom(Tiles& tiles, const Tiles& gone)
{
    return std::ranges::count_if(gone, [&tiles](Tile tile) { return tiles.removeOne(tile); }) ==
           gone.size();
}

Result<Letters> Letters::of(TileSet set, const Alphabet& alphabet)
{
    constexpr int mostTiles = 1000;
    if (!set.counts.contains(blankTile))
        set.counts[blankTile] = 2;
    QString faces = QString(set.counts.keys().constData(), set.counts.size()).remove(blankTile);
    Letters letters;
    letters.m_alphabet = alphabet.forTiles(faces);
    letters.m_faces = blankTile + letters.m_alphabet.sorted(faces);
    letters.m_set = set;
    if (faces.size() > mostLetters || letters.fullBag().size() > mostTiles)
        return Problem{.cause = BoardText::tr("Board takes at most %1 kinds of tile, and %2 tiles.")
                                    .arg(mostLetters)
                                    .arg(mostTiles)};
    for (Tile letter = 1; letter <= letters.last(); ++letter) {
        letters.m_values.at(letter) = set.values.value(letters.face(letter));
        letters.m_singles |= quint64(!isPairTile(letters.face(letter))) << letter;
    }
    return letters;
}

int Letters::valueOf(const Tiles& tiles) const
{
    int sum = 0;
    for (const Tile tile : tiles)
        sum += value(tile);
    return sum;
}

Tiles Letters::fullBag() const
{
    Tiles tiles;
    for (int tile = 0; tile < m_faces.size(); ++tile)
        tiles.insert(tiles.cend(), m_set.counts.value(m_faces.at(tile)), Tile(tile));
    return tiles;
}

QString Letters::text(const Tiles& tiles) const
{
    QString text;
    for (const Tile tile : tiles) {
        const QString upper = writtenTiles(QString(face(tile)));
        const QString lower = lowerCased(upper, m_alphabet.language());
        // A script with no small letters marks its blanks in another way.
        text += !(tile & asBlank) ? upper : lower != upper ? lower : upper + u'*';
    }
    return text;
}

QString Letters::word(const Tiles& tiles) const
{
    QString text;
    for (const Tile tile : tiles)
        text += lettersOn(face(tile));
    return text;
}

Result<Tile> Letters::take(QStringView& text) const
{
    const qsizetype length = text.startsWith(u'[') ? text.left(4).indexOf(u']') + 1 : 1;
    const QString written = text.left(std::max<qsizetype>(length, 1)).toString();
    const QString keys = written == blankTile ? written : m_alphabet.keysOf(written);
    const int tile = tileOf(keys.size() == 2 && length > 2
                                ? pairTile(keys.front(), keys.back()).value_or(QChar())
                            : keys.size() == 1 ? keys.front()
                                               : QChar());
    if (tile < 0)
        return Problem{.cause = BoardText::tr("There is no tile “%1”.").arg(excerpt(written))};
    const bool isStarred = text.sliced(length).startsWith(u'*');
    text = text.sliced(length + int(isStarred));
    return Tile(tile | (isStarred || written != written.toUpper() ? asBlank : 0));
}

Result<Tiles> Letters::rack(QStringView text) const
{
    Tiles tiles;
    while (!(text = text.trimmed()).isEmpty() && tiles.size() <= rackSize) {
        const Result<Tile> tile = take(text);
        if (!tile)
            return tile.problem();
        tiles.append(letterOf(*tile));
    }
    if (tiles.size() > rackSize || std::ranges::count(tiles, blank) > limits::rackBlanks)
        return Problem{
            .cause = BoardText::tr("A rack holds at most seven tiles, and three of them blanks.")};
    return tiles;
}

} // namespace wordhall::board
