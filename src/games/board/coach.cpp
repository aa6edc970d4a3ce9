#include "games/board/coach.h"

#include "games/board/laying.h"
#include "games/board/match.h"

#include <algorithm>

namespace wordhall::board {
namespace {

Tiles keptAfter(Tiles rack, const Move& move)
{
    takeFrom(rack, move.used());
    std::ranges::sort(rack);
    return rack;
}

QString keptText(Tiles kept, const Letters& letters)
{
    const auto blanks = int(kept.removeAll(blank));
    const QString named = BoardText::tr("%n blank(s)", nullptr, blanks);
    return blanks == 0      ? letters.text(kept)
           : kept.isEmpty() ? named
                            : letters.text(kept) + " + " + named;
}

int wordFactorOf(const Move& move, const Squares& squares)
{
    int factor = 1;
    for (const QPoint square : move.squares())
        factor *= squares.at(square).word;
    return factor;
}

/// Where the better move's extra points come from.
QString whyMorePoints(const Move& better, const Move& played, const Grid& before,
                      const Engine& engine)
{
    const int more = better.score - played.score;
    const int factor = wordFactorOf(better, engine.squares);
    const auto words = int(wordsMadeBy(better, before, engine).size());
    if (better.used().size() == rackSize && (!played.lays() || played.used().size() < rackSize))
        return BoardText::tr("%1 lays all seven tiles and takes the bonus, for %n point(s) more.",
                             nullptr, more);
    if (factor > wordFactorOf(played, engine.squares))
        return factor % 3 == 0
                   ? BoardText::tr("%1 reaches a triple-word square, for %n point(s) more.",
                                   nullptr, more)
                   : BoardText::tr("%1 reaches a double-word square, for %n point(s) more.",
                                   nullptr, more);
    for (const QPoint square : better.squares()) {
        const Tile tile = better.word[(square - better.start).manhattanLength()];
        if (engine.letters.value(tile) * (engine.squares.at(square).letter - 1) * 3 >=
            std::max(more, 12))
            return BoardText::tr("%1 puts the %2 on a letter bonus, for %n point(s) more.", nullptr,
                                 more)
                .arg("%1", engine.letters.word({tile}));
    }
    if (words > 1 && words > wordsMadeBy(played, before, engine).size())
        return BoardText::tr("%1 makes %2 words at once, for %n point(s) more.", nullptr, more)
            .arg("%1", QString::number(words));
    return BoardText::tr("%1 scores %n point(s) more.", nullptr, more);
}

QString whyBetter(const Move& better, const Move& played, const Tiles& rack, const View& view,
                  const Engine& engine)
{
    const Letters& letters = engine.letters;
    const QString word = letters.word(better.tiles());
    const Tiles keeps = keptAfter(rack, better);
    const Tiles kept = keptAfter(rack, played);
    if (!better.lays())
        return keeps.isEmpty()
                   ? BoardText::tr(
                         "These tiles work badly together, so it is better to exchange them all.")
                   : BoardText::tr("It is better to exchange, and keep %1 for a stronger turn.")
                         .arg(keptText(keeps, letters));
    if (view.inBag == 0 && keeps.isEmpty() && !kept.isEmpty())
        return BoardText::tr(
                   "%1 uses the last tiles, so it ends the game and takes the others' points.")
            .arg(word);
    if ((better.score - played.score) * worthOfPoint * 2 >= better.worth - played.worth)
        return whyMorePoints(better, played, view.grid, engine).arg(word);
    if (view.inBag == 0)
        return BoardText::tr("%1 leaves fewer points on the rack for the end.").arg(word);
    if (kept.isEmpty() || keeps.isEmpty())
        return kept.isEmpty() ? BoardText::tr("%1 saves %2 for a stronger turn.")
                                    .arg(word, keptText(keeps, letters))
                              : BoardText::tr("%1 gets rid of %2, for a better next turn.")
                                    .arg(word, keptText(kept, letters));
    return BoardText::tr("%1 keeps %2, for a better next turn than with %3.")
        .arg(word, keptText(keeps, letters), keptText(kept, letters));
}

} // namespace

QList<Move> wordsMadeBy(const Move& move, const Grid& before, const Engine& engine)
{
    const Result<Laying> laying =
        parseMove(moveText(move, engine.letters), before, engine.squares, engine.letters);
    return laying ? laying->words : QList<Move>();
}

Lesson lessonOf(const Engine& engine, const Record& record, qsizetype number)
{
    const Turn& turn = record.turns.at(number);
    Lesson lesson{number, record.gridBefore(number, engine.squares.size()), turn.move};
    for (const Move& word : wordsMadeBy(turn.move, lesson.before, engine)) {
        if (!engine.isWord(word))
            lesson.strangeWords += engine.letters.word(word.tiles());
    }
    // A record may know only the tiles that were laid.
    Tiles rack = turn.rack;
    if (Tiles rest = rack; !takeFrom(rest, turn.move.used()))
        rack = turn.move.used();
    const View view = View::of(lesson.before, rack, int(record.names.size()), engine.letters);
    // In Daily Board only the score counts.
    const Outlook outlook = turn.laidInstead ? Outlook() : view.outlook(engine.letters);
    const Tiles kept = keptAfter(rack, turn.move);
    lesson.played.worth = turn.move.score * worthOfPoint +
                          outlook.worthOfKeeping(engine.leaves.worthOf(kept), int(kept.size()),
                                                 engine.letters.valueOf(kept));
    MoveFinder finder;
    Position offered(engine, WordLevel::Offered, lesson.before);
    Position familiar(engine, WordLevel::Familiar, lesson.before);
    lesson.best = finder.best(offered, rack, outlook);
    const Move exchange = finder.bestExchange();
    if (lesson.played.worth >= lesson.best.worth)
        lesson.best = lesson.played;
    lesson.familiar = finder.find(familiar, rack, outlook, 1).value(0, exchange);
    const auto costAgainst = [&lesson](const Move& move) {
        return std::max(0, (move.worth - lesson.played.worth) / worthOfPoint);
    };
    lesson.cost = turn.laidInstead ? std::max(0, turn.laidInstead->score - turn.move.score)
                                   : costAgainst(lesson.best);
    lesson.whyBest = costAgainst(lesson.best) == 0
                         ? BoardText::tr("No move was better.")
                         : whyBetter(lesson.best, lesson.played, rack, view, engine);
    lesson.whyFamiliar = costAgainst(lesson.familiar) == 0
                             ? BoardText::tr("No familiar word was better.")
                             : whyBetter(lesson.familiar, lesson.played, rack, view, engine);
    return lesson;
}

QList<Lesson> lessonsOf(const Engine& engine, const Record& record, const QList<int>& coached)
{
    QList<Lesson> lessons;
    for (qsizetype turn = 0; turn < record.turns.size(); ++turn) {
        if (record.turns.at(turn).kind == Turn::Kind::Move &&
            coached.contains(record.turns.at(turn).seat))
            lessons += lessonOf(engine, record, turn);
    }
    return lessons;
}

QList<Lesson> costliest(QList<Lesson> lessons)
{
    lessons.removeIf([](const Lesson& lesson) { return lesson.cost == 0; });
    std::ranges::stable_sort(lessons, std::greater(), &Lesson::cost);
    return lessons.mid(0, 3);
}

QString turnTitle(const Turn& turn, const Letters& letters)
{
    if (turn.kind == Turn::Kind::Points)
        return turn.rack.isEmpty() ? BoardText::tr("Points") : BoardText::tr("Tiles left");
    if (turn.kind == Turn::Kind::Withdrawal)
        return BoardText::tr("Taken back");
    return turn.move.lays()       ? letters.word(turn.move.tiles())
           : turn.move.isExchange ? BoardText::tr("Exchange")
                                  : BoardText::tr("Pass");
}

} // namespace wordhall::board
