#pragma once

#include "words/rack_solver.h"
#include "words/random.h"

namespace wordhall {

enum class PlayerKind { Person, EasyComputer, MediumComputer, HardComputer };

/// The words that a computer player finds. Like a person, it sees familiar and short words first.
QStringList wordsFoundBy(PlayerKind computer, const QList<ScoredWord>& words, Random& random);

} // namespace wordhall
