#include "ui/games/tiles/puzzle_news.h"

#include "core/letter_case.h"
#include "ui/games/tiles/tray_panel.h"
#include "ui/games/tiles/word_spotlight.h"

namespace wordhall {

void PuzzleNews::tellOutcome(const QString& keys, SubmitOutcome outcome) const
{
    tray.showOutcome(keys, outcome);
    if (outcome != SubmitOutcome::Found)
        return;
    tellWord(sheet.found().last());
    if (keys.size() == Puzzle::rackSize)
        tray.celebrate(tr("All eight tiles!"));
}

void PuzzleNews::tellWord(int word, const QString& firstKeys, const QString& clue) const
{
    const PuzzleWord& told = sheet.puzzle().words.at(word);
    const int length = int(told.keys.size());
    if (!sheet.hasFound(word)) {
        tray.say(firstKeys.isEmpty()
                     ? tr("A word of %n letter(s)", nullptr, length)
                     : tr("%n letter(s), starting with %1", nullptr, length).arg(firstKeys),
                 brief(clue));
        return;
    }
    const QString form = length == Puzzle::rackSize ? tr("%1 uses every tile! +%2")
                         : told.isGoal              ? QStringLiteral("%1  +%2")
                                                    : tr("%1 is a bonus word. +%2");
    tray.say(
        form.arg(upperCased(told.word, alphabet.language()), QString::number(sheet.scoreFor(word))),
        briefMeaning(told.word, alphabet.language()),
        tr("%1 of %n word(s)", nullptr, int(sheet.puzzle().goal().size())).arg(sheet.goalCount()));
}

} // namespace wordhall
