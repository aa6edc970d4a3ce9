#include "cli/commands.h"
#include "cli/listings.h"
#include "cli/rack_batch.h"

#include <QThread>

namespace wordhall::cli {

ExitStatus runSolve(const Request& request)
{
    const bool isBatch = request.has("batch");
    if (request.operands().size() != (isBatch ? 0 : 1))
        return failUsage(Text::tr("solve needs one rack, or --batch FILE."));
    if (request.has("board") && !request.has("pattern"))
        return failUsage(Text::tr("--board needs --pattern."));
    if (request.has("hooks") && isBatch)
        return failUsage(Text::tr("--hooks needs one rack, not --batch."));
    const Result<OpenWords> open = request.rackWords();
    if (!open)
        return fail(open.problem());
    const Result<TilesSetup> setup = request.tilesSetup(
        *open, isBatch ? RackSolver::Indexing::ForManyRacks : RackSolver::Indexing::None);
    if (!setup)
        return fail(setup.problem());
    const RackSolver& solver = setup->solver;
    const Result<WordPattern> pattern =
        WordPattern::parse(request.value("pattern"), solver.alphabet());
    if (!pattern)
        return fail(pattern.problem());
    const WordQuery query{.pattern = *pattern, .onBoard = request.has("board")};

    if (isBatch) {
        const int cores = QThread::idealThreadCount();
        const int threads = request.has("threads") ? request.value("threads").toInt() : cores;
        return solveBatch(solver, {request.value("batch"), query, std::min(threads, 4 * cores),
                                   request.has("json")});
    }

    const Result<Rack> rack = solver.parseRack(request.operands().first());
    if (!rack)
        return fail(rack.problem());
    const OfferedWords words(solver.solve(*rack, query), solver.words());
    const QList<Hooks> hooks = request.has("hooks") ? hooksOf(words.words, solver) : QList<Hooks>();
    if (request.has("json"))
        printJson(withWords({{"rack", rack->text()}}, words, solver.alphabet(), hooks));
    else
        printWords(words, solver.alphabet(), hooks);
    return Success;
}

} // namespace wordhall::cli
