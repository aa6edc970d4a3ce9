#pragma once

#include "cli/console.h"
#include "words/rack_solver.h"

namespace wordhall::cli {

struct BatchOptions {
    /// "-" for standard input.
    QString path;
    WordQuery query;
    int threads = 1;
    bool json = false;
};

/// Solves one rack a line, in order, holding only a few blocks of the file at a time.
/// A bad rack is reported and the rest are still solved.
ExitStatus solveBatch(const RackSolver& solver, const BatchOptions& options);

} // namespace wordhall::cli
