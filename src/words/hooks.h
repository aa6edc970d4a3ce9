#pragma once

#include "words/rack_solver.h"

namespace wordhall {

/// The letters that make another word when put before or after a word: lower case, in order.
struct Hooks {
    QString front;
    QString back;

    bool operator==(const Hooks&) const = default;
};

/// The hooks of each of `words`, from one pass over the solver's dictionary. None makes a
/// word that the filter withholds.
QList<Hooks> hooksOf(const QList<ScoredWord>& words, const RackSolver& solver);

} // namespace wordhall
