#pragma once

#include "games/board/engine/engine.h"

#include <QHash>

namespace wordhall::board {

/// With the tiles, values and squares that the flags "tiles", "scores" and "squares" name.
Result<std::shared_ptr<const Engine>> makeEngine(const WordRepository& words,
                                                 const QHash<QString, QString>& flags,
                                                 const Squares& usual = Squares::standard());

} // namespace wordhall::board
