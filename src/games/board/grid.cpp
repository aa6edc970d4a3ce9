#include "games/board/grid.h"

#include "core/limits.h"
#include "formats/text/text_scan.h"
#include "formats/text_decoder.h"

namespace wordhall::board {

Squares Squares::standard()
{
    return *parse(QStringLiteral(R"(
..=...'.'...=..
."...-...-...".
=...'.."..'...=
...-..'.'..-...
..'....'....'..
.-..."..."...-.
'..'.......'..'
..".'..-..'."..
'..'.......'..'
.-..."..."...-.
..'....'....'..
...-..'.'..-...
=...'.."..'...=
."...-...-...".
..=...'.'...=..)"));
}

Squares Squares::small()
{
    return *parse(QStringLiteral(R"(
..=..'..=..
."..'.'..".
=.-.."..-.=
....'.'....
.'.'...'.'.
'."..-..".'
.'.'...'.'.
....'.'....
=.-.."..-.=
."..'.'..".
..=..'..=..)"));
}

Result<Squares> Squares::parse(const QString& text)
{
    Squares squares;
    const QStringList lines = text.split(u'\n');
    // Where plain squares are spaces, a blank line within the board is a row.
    const bool isDotted = text.contains(u'.');
    const auto isFilled = [](const QString& line) { return !line.isEmpty(); };
    const auto end = std::find_if(lines.rbegin(), lines.rend(), isFilled).base();
    QList<int> numbers;
    for (auto line = std::ranges::find_if(lines, isFilled); line < end; ++line) {
        if (!isDotted || !line->trimmed().isEmpty()) {
            squares.m_rows.append(*line);
            numbers.append(int(line - lines.begin()) + 1);
        }
    }
    if (squares.size() < smallestBoard || squares.size() > largestBoard)
        return Problem{.cause = BoardText::tr("A board has %1 to %2 rows, and not %3.")
                                    .arg(smallestBoard)
                                    .arg(largestBoard)
                                    .arg(squares.size())};
    for (QString& row : squares.m_rows) {
        const int line = numbers.takeFirst();
        // Editors drop the spaces at the end of a line, or add some.
        if (!isDotted || row.size() > squares.size())
            row = row.mid(squares.size()).trimmed().isEmpty()
                      ? row.leftJustified(squares.size(), u' ', true)
                      : row;
        if (const QStringView rest = withoutLeading(row.replace(u' ', u'.'), u"=-\"'.");
            !rest.isEmpty())
            return Problem{{},
                           line,
                           BoardText::tr("“%1” is no square. Use = - \" ' and a full stop.")
                               .arg(rest.front())};
        if (row.size() != squares.size())
            return Problem{{},
                           line,
                           BoardText::tr("This row has %1 squares, and the board has %2 rows.")
                               .arg(row.size())
                               .arg(squares.size())};
    }
    return squares;
}

Result<Squares> Squares::read(const QString& path)
{
    const Result<QByteArray> bytes = readFileBytes(path, limits::tileFileBytes);
    const Result<DecodedText> decoded = bytes ? decodeText(*bytes, path) : bytes.problem();
    Result<Squares> squares =
        decoded ? parse(QString(decoded->text).replace(u'“', u'"').replace(u'”', u'"'))
                : decoded.problem();
    return squares ? squares : Problem{path, squares.problem().line, squares.problem().cause};
}

Premium Premium::of(QChar sign)
{
    return {quint8(sign == u'"'    ? 3
                   : sign == u'\'' ? 2
                                   : 1),
            quint8(sign == u'='   ? 3
                   : sign == u'-' ? 2
                                  : 1)};
}

Tiles Move::used() const
{
    Tiles tiles;
    for (int place = 0; place < word.size(); ++place) {
        if (isExchange || (laid >> place & 1))
            tiles.append(rackTile(word[place]));
    }
    return tiles;
}

QList<QPoint> Move::squares() const
{
    QList<QPoint> filled;
    for (int place = 0; place < word.size(); ++place) {
        if (laid >> place & 1)
            filled.append(square(place));
    }
    return filled;
}

QString Move::place() const
{
    const QChar column(u'A' + start.x());
    const QString row = QString::number(start.y() + 1);
    return isDown ? column + row : row + column;
}

Result<Grid> Grid::parse(QStringView rows, const Letters& letters)
{
    const QList<QStringView> lines = rows.trimmed().split(u'/');
    if (lines.size() < smallestBoard || lines.size() > largestBoard)
        return Problem{.cause = BoardText::tr("A board has %1 to %2 rows, and not %3.")
                                    .arg(smallestBoard)
                                    .arg(largestBoard)
                                    .arg(lines.size())};
    Grid grid(int(lines.size()));
    for (int row = 0; row < grid.size(); ++row) {
        const auto refusal = [row](const QString& cause) {
            return Problem{.cause = BoardText::tr("Row %1: %2").arg(row + 1).arg(cause)};
        };
        int column = 0;
        for (QStringView rest = lines.at(row); !rest.isEmpty();) {
            if (const QStringView after = withoutLeading(rest, u"0123456789");
                after.size() < rest.size()) {
                column += rest.chopped(after.size()).left(4).toInt();
                rest = after;
                continue;
            }
            const Result<Tile> tile = letters.take(rest);
            if (!tile || *tile == blank)
                return refusal(
                    tile ? BoardText::tr("Write a blank as the small letter that it stands for.")
                         : tile.problem().cause);
            if (grid.contains({column++, row}))
                grid.put({column - 1, row}, *tile);
        }
        if (column != grid.size())
            return refusal(BoardText::tr("This row has %1 squares, and the board has %2 rows.")
                               .arg(column)
                               .arg(grid.size()));
    }
    return grid;
}

void Grid::put(QPoint square, Tile tile)
{
    m_count += int(tile != 0) - int(at(square) != 0);
    m_tiles[square.y()][square.x()] = tile;
}

void Grid::lay(const Move& move)
{
    for (int place = 0; place < move.word.size(); ++place) {
        if (move.laid >> place & 1)
            put(move.square(place), move.word[place]);
    }
}

Move Grid::runThrough(QPoint square, bool isDown) const
{
    Move run{square, isDown};
    while (at(run.square(-1)))
        run.start = run.square(-1);
    while (const Tile tile = at(run.square(int(run.word.size()))))
        run.word.append(tile);
    return run;
}

Tiles Grid::tiles() const
{
    Tiles all;
    for (const auto& row : m_tiles) {
        for (const Tile tile : row) {
            if (tile)
                all.append(rackTile(tile));
        }
    }
    return all;
}

} // namespace wordhall::board
