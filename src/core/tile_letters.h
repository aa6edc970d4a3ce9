#pragma once

#include <QStringList>

#include <optional>

namespace wordhall {

// A tile is always one QChar, so that bags, racks and saves are plain strings. A tile that bears
// two letters, as Spanish CH, is a private-use character computed from them.

/// Nothing unless both are capitals of an alphabet that has such tiles.
std::optional<QChar> pairTile(QChar first, QChar second);
bool isPairTile(QChar tile);

/// What is printed on the tile: "A", "CH" or "?".
QString lettersOn(QChar tile);
/// The same for each tile.
QStringList lettersOnEach(QStringView tiles);
/// Tiles as a person writes them: "[CH]ELE".
QString writtenTiles(QStringView tiles);

} // namespace wordhall
