#include "cli/commands.h"
#include "cli/listings.h"
#include "games/tiles/puzzle_dealer.h"

#include <QJsonArray>

namespace wordhall::cli {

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
        print(hiddenWordsNotice(hidden));
    return Success;
}

} // namespace wordhall::cli
