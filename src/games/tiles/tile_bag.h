#pragma once

#include "formats/tile_files.h"
#include "words/random.h"

namespace wordhall {

class TileBag {
public:
    /// A full bag.
    explicit TileBag(const LetterNumbers& counts);

    /// Part of a bag, as tiles() gave it.
    static TileBag holding(const QString& tiles);

    const QString& tiles() const { return m_tiles; }
    int size() const { return int(m_tiles.size()); }
    int count(QChar letter) const { return int(m_tiles.count(letter)); }
    /// Takes a tile out. The bag must not be empty.
    QChar draw(Random& random);
    void putBack(QChar tile) { m_tiles += tile; }

private:
    QString m_tiles;
};

} // namespace wordhall
