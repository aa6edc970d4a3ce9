#pragma once

#include "games/levels/level_game.h"
#include "ui/widgets/result_panel.h"

namespace wordhall {

/// How a finished game of Guess the Word went.
ResultPanel::Summary summaryOf(const LevelGame& game);

} // namespace wordhall
