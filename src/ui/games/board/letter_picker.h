#pragma once

#include "games/board/letters.h"

#include <functional>

class QWidget;

namespace wordhall {

/// Pops up the letters that a blank may stand for, above `anchor`.
void pickLetter(QWidget* anchor, const board::Letters& letters,
                const std::function<void(board::Tile)>& picked);

} // namespace wordhall
