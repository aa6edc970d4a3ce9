#pragma once

#include "games/shared/coaching.h"

#include <functional>

namespace wordhall {

class HangmanModel;

/// The coach's view of the word that has just ended.
Coaching coachingFor(const HangmanModel& game);
/// Looks up the words that coachingFor() will need, on any thread, so that the last guess is
/// answered sooner.
std::function<void()> coachingPreparation(const HangmanModel& game);

/// One wrong guess more than the coach would have made on this word.
int parOf(const HangmanModel& game);

} // namespace wordhall
