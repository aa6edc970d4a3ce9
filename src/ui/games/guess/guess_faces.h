#pragma once

#include "games/guess/guess_round.h"
#include "ui/widgets/tile_face.h"

namespace wordhall {

/// The secret as far as it is known; all of it once the round is over.
QList<TileFace> secretFaces(const GuessRound& round);
/// Row `row` of the five: a marked try, the try being typed, or empty slots.
QList<TileFace> tryFaces(const GuessRound& round, int row, const QString& typed);
/// The best that is known of each letter tried.
QHash<QChar, TileLook> keyLooks(const GuessRound& round);
/// Faces in words, for a screen reader.
QString spokenFaces(const QList<TileFace>& faces);

} // namespace wordhall
