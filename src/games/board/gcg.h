#pragma once

#include "games/board/engine/engine.h"
#include "games/board/record.h"

namespace wordhall::board {

/// The game in GCG, the format that crossword-game programs share. Its description holds the
/// language, tiles and squares, for which GCG has no field.
QByteArray writeGcg(const Record& record, const Engine& engine);

struct GcgGame {
    /// The one that was given, unless the file describes other tiles or squares.
    std::shared_ptr<const Engine> engine;
    /// With the scores that the file gives.
    Record record;
    QStringList notices;
};

/// Words are not looked up. A file whose scores are of another board is refused.
Result<GcgGame> parseGcg(const QString& text, const std::shared_ptr<const Engine>& engine);
Result<GcgGame> readGcg(const QString& path, const std::shared_ptr<const Engine>& engine);

} // namespace wordhall::board
