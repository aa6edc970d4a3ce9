#pragma once

#include "games/coaching.h"

namespace wordhall {

class HangmanModel;

/// The coach's view of the word that has just ended.
Coaching coachingFor(const HangmanModel& game);

} // namespace wordhall
