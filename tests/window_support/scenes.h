#pragma once

#include "window_support/window_driver.h"

namespace wordhall::testing {

/// Walks through every screen and state of the window, calling `visit` with a name and the window
/// or dialog that shows it. The screenshots and the layout tests take the same walk.
void visitScenes(WindowDriver& driver, const std::function<void(const QString&, QWidget&)>& visit);

/// Hands over whatever is on screen, under a name.
using ShowScene = std::function<void(const QString&)>;

void hangmanScenes(WindowDriver& driver, const ShowScene& show);
void guessScenes(WindowDriver& driver, const ShowScene& show);
void boardScenes(WindowDriver& driver, const ShowScene& show);
void tilesScenes(WindowDriver& driver, const ShowScene& show);
void spellingScenes(WindowDriver& driver, const ShowScene& show);
void finderScenes(WindowDriver& driver, const ShowScene& show);
void classroomScenes(WindowDriver& driver, const ShowScene& show);
void packScenes(WindowDriver& driver, const ShowScene& show);

} // namespace wordhall::testing
