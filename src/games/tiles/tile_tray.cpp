#include "games/tiles/tile_tray.h"

#include "core/tile_letters.h"
#include "words/rack.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace wordhall {

void TileTray::setTiles(const QString& tiles)
{
    m_tiles = tiles;
    m_blankKeys = tiles;
    m_rack.resize(tiles.size());
    std::iota(m_rack.begin(), m_rack.end(), 0);
    clear();
}

QString TileTray::face(int tile) const
{
    return lettersOn(isLaid(tile) ? m_blankKeys.at(tile) : m_tiles.at(tile));
}

QString TileTray::word() const
{
    QString keys;
    for (const int tile : m_laid)
        keys += face(tile);
    return keys;
}

int TileTray::freeTile(QChar kind) const
{
    const auto tile = std::find_if(m_rack.begin(), m_rack.end(),
                                   [&](int at) { return m_tiles.at(at) == kind && !isLaid(at); });
    return tile == m_rack.end() ? -1 : *tile;
}

// C and then H take the CH tile, whichever tile the C was given.
bool TileTray::completePair(QChar key)
{
    if (m_laid.isEmpty())
        return false;
    const QString last = face(m_laid.last());
    const bool awaited = std::exchange(m_awaitsSecondLetter, false);
    if (last.size() > 1 && !awaited)
        return false;
    if (awaited && last.back() == key)
        return true;
    const int pair = freeTile(pairTile(last.front(), key).value_or(QChar()));
    if (pair >= 0)
        m_laid.last() = pair;
    return pair >= 0;
}

bool TileTray::type(QChar key)
{
    if (completePair(key)) {
        emit changed();
        return true;
    }
    for (const QChar kind : {key, blankTile}) {
        if (const int tile = freeTile(kind); tile >= 0) {
            lay(tile, m_laid.size(), key);
            return true;
        }
    }
    const auto pair = std::find_if(m_rack.cbegin(), m_rack.cend(), [&](int tile) {
        return !isLaid(tile) && face(tile).startsWith(key);
    });
    if (pair == m_rack.cend())
        return false;
    lay(*pair, m_laid.size());
    m_awaitsSecondLetter = true;
    return true;
}

void TileTray::lay(int tile, qsizetype place, QChar blankKey)
{
    if (m_tiles.at(tile) == blankTile && !isLaid(tile)) {
        if (blankKey.isNull())
            return;
        m_blankKeys[tile] = blankKey;
    }
    m_laid.removeOne(tile);
    m_laid.insert(std::clamp<qsizetype>(place, 0, m_laid.size()), tile);
    m_awaitsSecondLetter = false;
    emit changed();
}

void TileTray::takeBack(int tile)
{
    m_laid.removeOne(tile);
    m_awaitsSecondLetter = false;
    emit changed();
}

void TileTray::moveOnRack(int tile, qsizetype place)
{
    m_rack.move(m_rack.indexOf(tile), std::clamp<qsizetype>(place, 0, m_rack.size() - 1));
    takeBack(tile);
}

void TileTray::undo()
{
    if (!m_laid.isEmpty())
        takeBack(m_laid.last());
}

void TileTray::clear()
{
    m_laid.clear();
    m_awaitsSecondLetter = false;
    emit changed();
}

void TileTray::shuffle(Random& random)
{
    const QList<int> before = m_rack;
    while (m_rack.size() > 1 && m_rack == before)
        random.shuffle(m_rack);
    emit changed();
}

} // namespace wordhall
