#include "words/rack.h"

#include "core/limits.h"

namespace wordhall {

Result<Rack> Rack::parse(QStringView text, const Alphabet& alphabet)
{
    QString tiles;
    int blanks = 0;
    if (!alphabet.spell(text, tiles)) {
        tiles.clear();
        for (const QChar unit : text.toString().normalized(QString::NormalizationForm_C)) {
            if (unit == blankTile) {
                tiles += blankTile;
                ++blanks;
            } else if (unit.isLetter()) {
                tiles += alphabet.keysOf(QStringView(&unit, 1));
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

std::optional<quint32> Rack::blanksFor(QStringView keys) const
{
    const qsizetype size = m_tiles.size();
    if (keys.size() > size || size > limits::rackTiles)
        return std::nullopt;
    quint32 usedTiles = 0;
    const auto take = [&](QChar wanted) {
        for (qsizetype tile = 0; tile < size; ++tile) {
            if (m_tiles.at(tile) == wanted && (usedTiles >> tile & 1) == 0) {
                usedTiles |= 1U << tile;
                return true;
            }
        }
        return false;
    };
    quint32 blankPlaces = 0;
    for (qsizetype place = 0; place < keys.size(); ++place) {
        if (take(keys[place]))
            continue;
        if (!take(blankTile))
            return std::nullopt;
        blankPlaces |= 1U << place;
    }
    return blankPlaces;
}

} // namespace wordhall
