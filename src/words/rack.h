#pragma once

#include "core/result.h"
#include "formats/tile_files.h"
#include "words/alphabet.h"

#include <optional>

namespace wordhall {

constexpr QChar blankTile = u'?';
constexpr int shortestWord = 2;

/// Whether `keys` can be taken from single `letters` and blanks, which may be more than a rack
/// holds.
inline bool isWithin(QStringView keys, QStringView letters)
{
    if (keys.size() > letters.size())
        return false;
    qsizetype blanksLeft = letters.count(blankTile);
    for (qsizetype place = 0; place < keys.size() && blanksLeft >= 0; ++place) {
        if (keys.first(place + 1).count(keys[place]) > letters.count(keys[place]))
            --blanksLeft;
    }
    return blanksLeft >= 0;
}

/// How a rack spells a word.
struct TileUse {
    /// A bit for each of the word's keys that a blank stands for.
    quint32 blankPlaces = 0;
    int score = 0;
};

/// A hand of tiles within the limits: keys, two-letter tiles and blanks, in the order given.
class Rack {
    Q_DECLARE_TR_FUNCTIONS(Rack)

public:
    Rack() = default;
    /// For tiles that came from a bag.
    explicit Rack(QString tiles) : m_tiles(std::move(tiles)) {}
    /// For text that a person typed, with a two-letter tile as "[CH]".
    static Result<Rack> parse(QStringView text, const Alphabet& alphabet);

    /// One character for each tile; see tile_letters.h.
    const QString& tiles() const { return m_tiles; }
    /// As parse() reads it.
    QString text() const;
    bool hasPairTiles() const;
    /// The blanks and keys, with each two-letter tile split in two.
    QString letters() const;

    /// The places in `keys` that need a blank, a bit each; nothing if the rack cannot spell it.
    std::optional<quint32> blanksFor(QStringView keys) const;
    /// The spelling with the fewest blanks, and of those the highest score. The places with a bit
    /// in `onBoard` score, but need no tile.
    std::optional<TileUse> bestUse(QStringView keys, const LetterNumbers& values,
                                   quint32 onBoard = 0) const;

private:
    QString m_tiles;
};

} // namespace wordhall
