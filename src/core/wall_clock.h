#pragma once

#include <QDate>

namespace wordhall::wall_clock {

QDate today();
/// Milliseconds since 1970.
qint64 now();

/// Moves the program's calendar, so that a test can live through weeks or have a wrong clock.
void shiftBy(int days);

} // namespace wordhall::wall_clock
