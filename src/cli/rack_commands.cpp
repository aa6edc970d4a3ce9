#include "cli/commands.h"
#include "cli/rack_batch.h"
#include "games/tiles/puzzle_dealer.h"
#include "games/tiles/tiles_lines.h"
#include "games/tiles/tiles_play.h"

#include <QJsonArray>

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
    const Result<OpenWords> open = request.lookUp(Tier::All);
    if (!open)
        return fail(open.problem());
    TileChoice choice;
    if (const auto problem =
            choice.read(request.gameRequest(game::tiles).flags, open->words.alphabet().language()))
        return fail(*problem);
    const Result<TilesSetup> setup =
        TilesSetup::make(open->words, choice,
                         isBatch ? RackSolver::Indexing::ForManyRacks : RackSolver::Indexing::None);
    if (!setup)
        return fail(setup.problem());
    printNotices(setup->notices);
    const RackSolver& solver = setup->solver;
    const Result<WordPattern> pattern =
        WordPattern::parse(request.value("pattern"), solver.alphabet());
    if (!pattern)
        return fail(pattern.problem());
    const WordQuery query{.pattern = *pattern, .onBoard = request.has("board")};

    if (isBatch) {
        return solveBatch(solver,
                          {request.value("batch"), query, request.threads(), request.has("json")});
    }

    const Result<Rack> rack = solver.parseRack(request.operands().first());
    if (!rack)
        return fail(rack.problem());
    const OfferedWords words(solver.solve(*rack, query), solver.words());
    const QList<Hooks> hooks = request.has("hooks") ? hooksOf(words.words, solver) : QList<Hooks>();
    if (request.has("json")) {
        JsonText json;
        endWithWords(json << R"({"rack":)"_L1 << rack->text(), printPart, words, solver.alphabet(),
                     hooks);
        print(json.take());
    } else {
        sayWords(print, words, solver.alphabet(), hooks);
    }
    return Success;
}

ExitStatus runPuzzle(const Request& request)
{
    const Result<OpenWords> open = request.lookUp(Tier::Everyday);
    if (!open)
        return fail(open.problem());
    Random random = request.random();
    const Result<Puzzle> puzzle = PuzzleDealer(open->words, open->source.tier).deal(random);
    if (!puzzle)
        return fail(puzzle.problem());

    QStringList goal;
    QStringList bonus;
    for (const PuzzleWord& word : puzzle->words)
        (word.isGoal ? goal : bonus).append(word.word);
    const qsizetype hidden =
        bonus.removeIf([&open](const QString& word) { return open->words.withholds(word); });
    if (request.has("json")) {
        printJson({{"rack", puzzle->rack},
                   {"goal", QJsonArray::fromStringList(goal)},
                   {"bonus", QJsonArray::fromStringList(bonus)},
                   {"hidden", hidden}});
        return Success;
    }
    print(Text::tr("Rack: %1").arg(puzzle->rack));
    print(Text::tr("Goal (%1): %2").arg(QString::number(goal.size()), goal.join(u' ')));
    print(Text::tr("Bonus (%1): %2").arg(QString::number(bonus.size()), bonus.join(u' ')));
    if (hidden > 0)
        print(hiddenWordsLine(hidden));
    return Success;
}

} // namespace wordhall::cli
