#pragma once

#include "games/tiles/tiles_race.h"

namespace wordhall {

/// "Person", or the name of a computer player of that strength.
QString kindTitle(PlayerKind kind);

/// What the window calls each racer. Seats with no name are named by their kind.
QStringList racerNames(const QList<RaceSeat>& seats);

/// Congratulates two winners or more.
QString tieVerdict(const QStringList& winners);

} // namespace wordhall
