#include "games/board/laying.h"

#include "formats/messages.h"

#include <QRegularExpression>

#include <algorithm>
#include <bit>

namespace wordhall::board {
namespace {

Problem brokenRule(const QString& rule)
{
    return {.cause = rule};
}

Move scoredRun(const Grid& before, const Grid& after, QPoint through, bool isDown,
               const Squares& squares, const Letters& letters)
{
    Move run = after.runThrough(through, isDown);
    int factor = 1;
    for (int place = 0; place < run.word.size(); ++place) {
        const bool isNew = !before.at(run.square(place));
        const Premium premium = isNew ? squares.at(run.square(place)) : Premium();
        run.laid |= quint32(isNew) << place;
        run.score += letters.value(run.word[place]) * premium.letter;
        factor *= premium.word;
    }
    run.score *= factor;
    return run;
}

} // namespace

Result<Laying> layingOf(const QList<Placed>& tiles, const Grid& grid, const Squares& squares,
                        const Letters& letters)
{
    if (tiles.isEmpty() || tiles.size() > rackSize)
        return brokenRule(BoardText::tr("Lay one to seven tiles."));
    Grid after = grid;
    for (const Placed& placed : tiles) {
        if (!grid.contains(placed.square) || after.at(placed.square))
            return brokenRule(BoardText::tr("The word does not fit there."));
        after.put(placed.square, placed.tile);
    }
    const QPoint first = tiles.first().square;
    const bool isDown = tiles.size() > 1 ? tiles.last().square.x() == first.x()
                                         : after.runThrough(first, false).word.size() < 2;
    Laying laying{scoredRun(grid, after, first, isDown, squares, letters)};
    if (std::popcount(laying.move.laid) < tiles.size())
        return brokenRule(BoardText::tr("Lay the tiles in one line, with no gap."));
    laying.words.append(laying.move);
    for (const QPoint square : laying.words.first().squares()) {
        if (const Move cross = scoredRun(grid, after, square, !isDown, squares, letters);
            cross.word.size() > 1) {
            laying.words.append(cross);
            laying.move.score += cross.score;
        }
    }
    laying.move.score += tiles.size() == rackSize ? allTilesBonus : 0;
    if (grid.isEmpty() && !after.at(squares.centre()))
        return brokenRule(BoardText::tr("The first word covers the star."));
    if (!grid.isEmpty() && laying.words.size() == 1 && laying.move.word.size() == tiles.size())
        return brokenRule(BoardText::tr("Join your word to the tiles on the board."));
    if (laying.move.word.size() < 2)
        return brokenRule(BoardText::tr("A word has two tiles or more."));
    return laying;
}

Result<Laying> layingOf(QStringView place, QStringView word, const Grid& grid,
                        const Squares& squares, const Letters& letters)
{
    static const QRegularExpression notation(
        QStringLiteral("^(?:(\\d\\d?)([A-Z])|([A-Z])(\\d\\d?))$"));
    const QRegularExpressionMatch match = notation.match(place.toString().toUpper());
    if (!match.hasMatch())
        return brokenRule(BoardText::tr("“%1” is no square. Write 8F for across, or F8 for down.")
                              .arg(excerpt(place)));
    const bool isDown = match.hasCaptured(3);
    const Move line{{match.captured(isDown ? 3 : 2).front().unicode() - u'A',
                     match.captured(isDown ? 4 : 1).toInt() - 1},
                    isDown};
    const QString bare =
        word.left(qsizetype(4) * largestBoard).toString().remove(u'(').remove(u')');
    QList<Placed> tiles;
    QStringView rest = bare;
    for (int at = 0; !rest.isEmpty(); ++at) {
        const Tile there = grid.at(line.square(at));
        const bool isDot = rest.startsWith(u'.');
        rest = rest.sliced(int(isDot));
        const Result<Tile> tile = isDot ? there : letters.take(rest);
        if (!tile)
            return tile.problem();
        if (*tile == blank || (there && letterOf(there) != letterOf(*tile)))
            return brokenRule(BoardText::tr("The word does not fit there."));
        if (!there)
            tiles.append({line.square(at), *tile});
    }
    return layingOf(tiles, grid, squares, letters);
}

QString moveText(const Move& move, const Letters& letters)
{
    return (move.lays() ? move.place() + u' ' : QStringLiteral("-")) + letters.text(move.tiles());
}

Result<Laying> parseMove(const QString& text, const Grid& grid, const Squares& squares,
                         const Letters& letters)
{
    const QString line = text.simplified();
    if (!line.startsWith(u'-'))
        return layingOf(line.section(u' ', 0, 0), line.section(u' ', 1), grid, squares, letters);
    const Result<Tiles> tiles = letters.rack(line.mid(1));
    if (!tiles)
        return tiles.problem();
    return Laying{tiles->isEmpty() ? Move() : Move::exchange(*tiles)};
}

} // namespace wordhall::board
