#pragma once

#include "window_support/window_driver.h"

namespace wordhall::testing {

/// Walks through every screen and state of the window, calling `visit` with a name and the window
/// or dialog that shows it. The screenshots and the layout tests take the same walk.
void visitScenes(WindowDriver& driver, const std::function<void(const QString&, QWidget&)>& visit);

} // namespace wordhall::testing
