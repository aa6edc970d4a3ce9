#include "words/rack.h"

#include "core/limits.h"
#include "core/tile_letters.h"

#include <algorithm>

namespace wordhall {
namespace {

struct TileSpeller {
    QStringView tiles;
    QStringView keys;
    const LetterNumbers& values;
    quint32 onBoard;
    bool hasPairTiles;

    /// The bit of an unused tile of that kind, or 0.
    quint32 unused(QChar wanted, quint32 usedTiles) const
    {
        for (qsizetype tile = 0; tile < tiles.size(); ++tile) {
            if (tiles[tile] == wanted && (usedTiles >> tile & 1) == 0)
                return 1U << tile;
        }
        return 0;
    }

    static std::optional<TileUse> better(std::optional<TileUse> one, std::optional<TileUse> other)
    {
        const auto merit = [](const TileUse& use) {
            return std::pair(-int(qPopulationCount(use.blankPlaces)), use.score);
        };
        return !other || (one && merit(*one) >= merit(*other)) ? one : other;
    }

    // Single tiles can be taken greedily. Only a place where a two-letter tile fits is a choice.
    std::optional<TileUse> from(qsizetype place, quint32 usedTiles, TileUse use) const
    {
        std::optional<TileUse> withPair;
        for (; place < keys.size(); ++place) {
            const QChar key = keys[place];
            if (hasPairTiles && place + 1 < keys.size() && (onBoard >> place & 3) == 0) {
                const QChar pair = pairTile(key, keys[place + 1]).value_or(QChar());
                if (const quint32 tile = unused(pair, usedTiles)) {
                    const TileUse longer{use.blankPlaces, use.score + values.value(pair)};
                    withPair = better(withPair, from(place + 2, usedTiles | tile, longer));
                }
            }
            const bool isLaid = (onBoard >> place & 1) != 0;
            if (const quint32 tile = isLaid ? 0 : unused(key, usedTiles); isLaid || tile != 0) {
                usedTiles |= tile;
                use.score += values.value(key);
            } else if (const quint32 blank = unused(blankTile, usedTiles)) {
                usedTiles |= blank;
                use.blankPlaces |= 1U << place;
            } else {
                return withPair;
            }
        }
        return better(withPair, use);
    }
};

std::optional<QChar> bracketedTile(QStringView text, const Alphabet& alphabet)
{
    QString keys;
    if (!alphabet.spell(text, keys) || keys.isEmpty() || keys.size() > 2)
        return std::nullopt;
    return keys.size() == 1 ? keys.at(0) : pairTile(keys.at(0), keys.at(1));
}

} // namespace

Result<Rack> Rack::parse(QStringView text, const Alphabet& alphabet)
{
    QString tiles;
    int blanks = 0;
    if (!alphabet.spell(text, tiles)) {
        tiles.clear();
        const QString units = text.toString().normalized(QString::NormalizationForm_C);
        for (qsizetype at = 0; at < units.size(); ++at) {
            const QChar unit = units.at(at);
            if (unit == blankTile) {
                tiles += blankTile;
                ++blanks;
            } else if (unit.isLetter()) {
                tiles += alphabet.keysOf(QStringView(&unit, 1));
            } else if (unit == u'[') {
                const qsizetype end = units.indexOf(u']', at);
                const std::optional<QChar> tile =
                    end < 0 ? std::nullopt
                            : bracketedTile(units.mid(at + 1, end - at - 1), alphabet);
                if (!tile)
                    return Problem{.cause = tr("Write a tile with two letters as [CH].")};
                tiles += *tile;
                at = end;
            } else if (!unit.isSpace() && !unit.isMark()) {
                const QChar shown = unit.isPrint() ? unit : QChar(QChar::ReplacementCharacter);
                return Problem{
                    .cause =
                        tr("“%1” is not a letter. Use letters, and ? for a blank.").arg(shown)};
            }
        }
    }
    if (tiles.isEmpty())
        return Problem{.cause = tr("The rack has no tiles.")};
    if (tiles.size() > limits::rackTiles)
        return Problem{.cause = tr("A rack holds at most %1 tiles.").arg(limits::rackTiles)};
    if (blanks > limits::rackBlanks)
        return Problem{.cause = tr("A rack holds at most %1 blanks.").arg(limits::rackBlanks)};
    return Rack(tiles);
}

bool Rack::hasPairTiles() const
{
    return std::any_of(m_tiles.begin(), m_tiles.end(), isPairTile);
}

QString Rack::text() const
{
    return hasPairTiles() ? writtenTiles(m_tiles) : m_tiles;
}

QString Rack::letters() const
{
    return hasPairTiles() ? lettersOnEach(m_tiles).join(QString()) : m_tiles;
}

std::optional<quint32> Rack::blanksFor(QStringView keys) const
{
    const std::optional<TileUse> use = bestUse(keys, {});
    return use ? std::optional(use->blankPlaces) : std::nullopt;
}

std::optional<TileUse> Rack::bestUse(QStringView keys, const LetterNumbers& values,
                                     quint32 onBoard) const
{
    if (keys.size() > limits::rackTiles || m_tiles.size() > limits::rackTiles)
        return std::nullopt;
    return TileSpeller{m_tiles, keys, values, onBoard, hasPairTiles()}.from(0, 0, {});
}

} // namespace wordhall
