#pragma once

#include "formats/tile_files.h"
#include "words/random.h"

namespace wordhall {

class TileBag {
public:
    /// A full bag.
    explicit TileBag(const LetterNumbers& counts);

    int size() const { return int(m_tiles.size()); }
    int count(QChar letter) const { return int(m_tiles.count(letter)); }
    /// Takes a tile out. The bag must not be empty.
    QChar draw(Random& random);

private:
    QString m_tiles;
};

} // namespace wordhall
