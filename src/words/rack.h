#pragma once

#include "core/result.h"
#include "words/alphabet.h"

namespace wordhall {

constexpr QChar blankTile = u'?';
constexpr int shortestWord = 2;

/// A hand of tiles within the limits: keys and blanks, in the order given.
class Rack {
    Q_DECLARE_TR_FUNCTIONS(Rack)

public:
    Rack() = default;
    /// For tiles that came from a bag.
    explicit Rack(QString tiles) : m_tiles(std::move(tiles)) {}
    /// For text that a person typed.
    static Result<Rack> parse(QStringView text, const Alphabet& alphabet);

    const QString& tiles() const { return m_tiles; }

    /// The places in `keys` that need a blank, a bit each; nothing if the rack cannot spell it.
    std::optional<quint32> blanksFor(QStringView keys) const;

private:
    QString m_tiles;
};

} // namespace wordhall
