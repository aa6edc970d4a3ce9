#include "games/board/draft.h"

#include "core/tile_letters.h"

#include <algorithm>

namespace wordhall::board {

void Draft::start(const Letters& letters, const Grid& grid, Tiles rack)
{
    m_letters = &letters;
    m_grid = grid;
    m_tiles.removeIf(
        [&rack](const Held& held) { return held.square || !rack.removeOne(held.tile); });
    for (const Tile tile : rack)
        m_tiles.append(Held{tile});
    m_cursor =
        grid.isEmpty() ? std::optional(QPoint(grid.size() / 2, grid.size() / 2)) : std::nullopt;
    m_goesDown = false;
    recall();
}

QList<Placed> Draft::placed() const
{
    QList<Placed> placed;
    for (const Held& held : m_tiles) {
        if (held.square)
            placed.append({*held.square, held.tile});
    }
    return placed;
}

Tiles Draft::chosen() const
{
    Tiles tiles;
    for (const Held& held : m_tiles) {
        if (held.isChosen)
            tiles.append(held.tile);
    }
    return tiles;
}

int Draft::tileOn(QPoint square) const
{
    const auto found = std::ranges::find(m_tiles, square, &Held::square);
    return found == m_tiles.end() ? -1 : int(found - m_tiles.begin());
}

int Draft::onRack(int tile) const
{
    const auto found = std::ranges::find_if(
        m_tiles, [tile](const Held& held) { return !held.square && held.tile == tile; });
    return found == m_tiles.end() ? -1 : int(found - m_tiles.begin());
}

std::optional<QPoint> Draft::nextSquare() const
{
    for (QPoint square = m_cursor.value_or(QPoint(-1, -1)); m_grid.contains(square);
         square += step()) {
        if (isFree(square))
            return square;
    }
    return std::nullopt;
}

void Draft::setCursor(std::optional<QPoint> square, bool goesDown)
{
    m_cursor = square;
    m_goesDown = goesDown;
    emit changed();
}

void Draft::put(int index, QPoint square, Tile letter)
{
    const Tile tile = m_tiles.at(index).tile;
    if (isFree(square))
        m_tiles[index] = {tile == blank ? Tile(letter | asBlank) : tile, square};
    emit changed();
}

void Draft::putNext(int index, Tile letter)
{
    if (const std::optional<QPoint> square = nextSquare()) {
        m_cursor = *square + step();
        put(index, *square, letter);
    }
}

bool Draft::type(QChar key)
{
    if (!m_cursor)
        return false;
    const int last = tileOn(*m_cursor - step());
    const QString before = last < 0 ? QString() : m_letters->word({m_tiles.at(last).tile});
    // The H after C belongs to a CH that is there already, or makes one.
    if (before.size() == 2 && before.back() == key)
        return true;
    if (const int pair =
            before.size() == 1
                ? onRack(m_letters->tileOf(pairTile(before.front(), key).value_or(QChar())))
                : -1;
        pair >= 0) {
        takeBack(last);
        put(pair, *m_cursor - step());
        return true;
    }
    if (const Tile there = m_grid.at(*m_cursor);
        there && m_letters->word({there}).startsWith(key)) {
        setCursor(*m_cursor + step(), m_goesDown);
        return true;
    }
    const int letter = m_letters->tileOf(key);
    int index = onRack(letter);
    for (int pair = 1; pair <= m_letters->last() && index < 0; ++pair)
        index = m_letters->word({Tile(pair)}).startsWith(key) ? onRack(pair) : -1;
    index = index < 0 && letter > 0 ? onRack(blank) : index;
    if (index < 0 || letter == blank || !nextSquare())
        return false;
    putNext(index, Tile(letter));
    return true;
}

void Draft::erase()
{
    QPoint square = m_cursor.value_or(QPoint()) - step();
    while (m_grid.at(square))
        square -= step();
    if (const int index = m_cursor ? tileOn(square) : -1; index >= 0) {
        m_cursor = square;
        takeBack(index);
    } else if (const QList<Placed> laid = placed(); !laid.isEmpty()) {
        takeBack(tileOn(std::ranges::max(laid, {}, [](const Placed& each) {
                            return each.square.manhattanLength();
                        }).square));
    }
}

void Draft::takeBack(int index, std::optional<qsizetype> place)
{
    m_tiles[index] = {rackTile(m_tiles.at(index).tile)};
    m_tiles.move(index, std::clamp<qsizetype>(place.value_or(index), 0, m_tiles.size() - 1));
    emit changed();
}

void Draft::recall()
{
    if (const QList<Placed> laid = placed(); m_cursor && !laid.isEmpty())
        m_cursor = std::ranges::min(laid, {}, [](const Placed& each) {
                       return each.square.manhattanLength();
                   }).square;
    for (Held& held : m_tiles)
        held = {rackTile(held.tile)};
    emit changed();
}

void Draft::shuffle(Random& random)
{
    random.shuffle(m_tiles);
    emit changed();
}

void Draft::choose(int index, bool isChosen)
{
    m_tiles[index].isChosen = isChosen;
    emit changed();
}

void Draft::show(const Move& move)
{
    m_cursor.reset();
    recall();
    for (const QPoint square : move.squares()) {
        const Tile tile = move.word[(square - move.start).manhattanLength()];
        if (const int index = onRack(rackTile(tile)); index >= 0)
            put(index, square, letterOf(tile));
    }
}

} // namespace wordhall::board
