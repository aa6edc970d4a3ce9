#include "games/tiles/tile_bag.h"

namespace wordhall {

TileBag::TileBag(const LetterNumbers& counts)
{
    for (const auto& [letter, count] : counts.asKeyValueRange())
        m_tiles += QString(count, letter);
}

TileBag TileBag::holding(const QString& tiles)
{
    TileBag bag(LetterNumbers{});
    bag.m_tiles = tiles;
    return bag;
}

QChar TileBag::draw(Random& random)
{
    const qsizetype at = random.below(m_tiles.size());
    const QChar tile = m_tiles.at(at);
    m_tiles[at] = m_tiles.back();
    m_tiles.chop(1);
    return tile;
}

} // namespace wordhall
