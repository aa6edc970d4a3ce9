#pragma once

#include "games/board/record.h"

namespace wordhall::board {

/// The game in GCG, the format that crossword-game programs share.
QByteArray writeGcg(const Record& record, const Letters& letters);

struct GcgGame {
    /// With the scores that the file gives.
    Record record;
    QStringList notices;
};
/// Words are not looked up. A file whose scores are of another board is refused.
Result<GcgGame> parseGcg(const QString& text, const Squares& squares, const Letters& letters);
Result<GcgGame> readGcg(const QString& path, const Squares& squares, const Letters& letters);

} // namespace wordhall::board
