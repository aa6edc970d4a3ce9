#pragma once

#include "words/rack_solver.h"
#include "words/random.h"

namespace wordhall {

enum class PlayerKind { Person, EasyComputer, MediumComputer, HardComputer };

/// The words that a computer player finds. Like a person, it sees familiar and short words first.
/// Against a clock it can also enter only so many. 0 seconds is no clock.
QStringList wordsFoundBy(PlayerKind computer, const QList<ScoredWord>& words, Random& random,
                         int seconds = 0);

} // namespace wordhall
