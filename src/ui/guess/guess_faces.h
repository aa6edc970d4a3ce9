#pragma once

#include "games/levels/level_round.h"
#include "ui/widgets/tile_face.h"

namespace wordhall {

/// The secret as far as it is known; all of it once the round is over.
QList<TileFace> secretFaces(const LevelRound& round);
/// Row `row` of the five: a marked try, the try being typed, or empty slots.
QList<TileFace> tryFaces(const LevelRound& round, int row, const QString& typed);
/// The best that is known of each letter tried.
QHash<QChar, TileLook> keyLooks(const LevelRound& round);
/// Faces in words, for a screen reader.
QString spokenFaces(const QList<TileFace>& faces);

} // namespace wordhall
