#include "formats/tiles/letter_rows.h"

#include "formats/blocks.h"
#include "formats/messages.h"
#include "formats/text/text_scan.h"

#include <QRegularExpression>

#include <algorithm>

namespace wordhall {
namespace {

QStringView rowWithoutComment(QStringView row)
{
    for (const QStringView start : {QStringView(u" #"), QStringView(u"\t#"), QStringView(u"//")})
        row = row.left(row.indexOf(start));
    return row;
}

/// Without a bullet or "1. ". A bare number stays, as it may be the count.
QStringView rowWithoutMarker(QStringView row)
{
    const QStringView marker = row.trimmed().first(firstOf(row.trimmed(), u" \t"));
    const bool isNumbering = isFigure(marker) && isOneOf(marker.back(), u".)");
    return isNumbering || isKeyword(marker, u"- •") ? row.trimmed().sliced(marker.size()) : row;
}

/// Writes the blank as ? where a quoted space names it: first in its row, or in a row of numbers.
QString rowWithBlankNamed(QStringView row)
{
    static const QRegularExpression first(QStringLiteral(R"(^\s*(["']) \1)"));
    static const QRegularExpression anywhere(QStringLiteral(R"((?<=^|[,;|\t ])(["']) \1)"));
    // A spreadsheet saves the space again without its quotes.
    if (row.size() > 2 && row.front() == u' ' && isOneOf(row[1], u",;\t") &&
        letterRuns(row).isEmpty() && !row.contains(u'?'))
        return u'?' + row.sliced(1).toString();
    if (!row.contains(u"\" \"") && !row.contains(u"' '"))
        return row.toString();
    return row.toString().replace(letterRuns(row).isEmpty() ? anywhere : first,
                                  QStringLiteral("?"));
}

/// Splits at the row's strongest delimiter, so that "A;1,5" holds one bad number, not two good
/// ones. Spaces and colons divide further, except in the names of a header row.
QList<QStringView> rowCells(QStringView row, bool splitsAtSpaces)
{
    QChar delimiter = u',';
    for (const QChar candidate : QStringView(u"|;\t")) {
        if (withoutSurrounding(row, u" \t;").contains(candidate))
            delimiter = candidate;
    }
    const QStringView dividers = splitsAtSpaces ? u" \t:=" : u":=";
    QList<QStringView> cells;
    for (CellReader reader(row, delimiter); !reader.atEnd();) {
        const qsizetype before = cells.size();
        QStringView rest = cellContent(reader.next());
        while (!(rest = withoutLeading(rest, dividers)).isEmpty()) {
            const QStringView piece = rest.first(firstOf(rest, dividers));
            rest = rest.sliced(piece.size());
            const bool isDividingDash = isKeyword(piece, u"- –") && cells.size() == before + 1;
            if (!isDividingDash && piece != u",")
                cells.append(withoutSurrounding(piece, u" \"',;"));
        }
        // Tabs also line up columns, so only between commas or semicolons is nothing a cell.
        if (cells.size() == before && before > 0 && delimiter != u'\t')
            cells.append(QStringView());
    }
    while (!cells.isEmpty() && cells.last().isEmpty())
        cells.removeLast();
    return cells;
}

struct RowColumns {
    qsizetype letter = -1;
    qsizetype count = -1;
    qsizetype value = -1;
    qsizetype width = 0;
};

bool namesAny(QStringView cell, QStringView names)
{
    const QList<QStringView> words = letterRuns(cell);
    return std::any_of(words.begin(), words.end(),
                       [names](QStringView word) { return isKeyword(word, names); });
}

std::optional<RowColumns> columnsNamedBy(QStringView header)
{
    QList<QStringView> cells = rowCells(header, false);
    if (cells.size() == 1)
        cells = rowCells(header, true);
    RowColumns columns;
    columns.width = cells.size();
    for (qsizetype index = cells.size() - 1; index >= 0; --index) {
        if (namesAny(cells[index], u"value values points point pts score scores wert punkte valeur "
                                   u"valor puntos"))
            columns.value = index;
        else if (namesAny(cells[index], u"count counts number quantity qty amount frequency tiles "
                                        u"anzahl nombre quantité cantidad"))
            columns.count = index;
        else if (namesAny(cells[index], u"letter letters tile buchstabe lettre letra"))
            columns.letter = index;
    }
    const bool namesNumbers = columns.count >= 0 || columns.value >= 0;
    return columns.letter >= 0 && namesNumbers ? std::optional(columns) : std::nullopt;
}

/// A faulty row such as "B, two" or "CH, 1" must be an error even on the first line.
bool looksLikeRow(QStringView row, const QList<QStringView>& cells)
{
    if (cells.isEmpty() || std::all_of(cells.begin(), cells.end(), isFigure))
        return true;
    if (isTileName(cells[0]))
        return cells.size() < 3 || isFigure(cells[1]) || nameTheSameTile(cells[0], cells[1]) ||
               rowCells(row, false).first() == cells[0];
    if (cells.size() == 1)
        return cells[0].size() > 1 && cells[0].front().isLetter() && isFigure(cells[0].sliced(1));
    if (isFigure(cells[0]))
        return isTileName(cells[1]) || (cells.size() == 2 && isTileOrPairName(cells[1]));
    return (cells[0].size() <= 2 || isTileOrPairName(cells[0])) &&
           (isFigure(cells[1]) || nameTheSameTile(cells[0], cells[1]));
}

/// "A,9,1,B,2,3" has no further columns to pass over: B would be lost.
bool holdsSecondRow(const QList<QStringView>& cells)
{
    return cells.size() > 5 && isTileName(cells[3]) && !nameTheSameTile(cells[0], cells[3]) &&
           isFigure(cells[4]) && isFigure(cells[5]);
}

class LetterRowReader {
public:
    explicit LetterRowReader(NumberRole loneNumber) : m_loneNumber(loneNumber) {}

    Result<LetterRows> read(QStringView text)
    {
        constexpr qsizetype mostTitleLines = 6;
        BlockReader reader(text);
        for (Block line; reader.next(line);) {
            if (line.kind == BlockKind::Comment)
                continue;
            const QString row = rowWithBlankNamed(rowWithoutMarker(rowWithoutComment(line.text)));
            const QList<QStringView> cells = rowCells(row, true);
            const bool mayBeTitle = !m_hasRows && m_rows.notices.size() < mostTitleLines;
            const bool isTotal = m_hasRows && !m_hasTotal && !cells.isEmpty() &&
                                 isKeyword(cells[0], u"total totals sum summe gesamt");
            if (isTotal || (mayBeTitle && !looksLikeRow(row, cells) && !fitsHeader(cells))) {
                m_rows.notices += headingNotice(line.line, line.text);
                m_hasTotal = isTotal;
                m_header = isTotal ? m_header : columnsNamedBy(row);
            } else if (!addRow(line.line, cells)) {
                return Problem{{},
                               line.line,
                               Formats::tr("“%1” is not a row such as “A, 1”, with a letter and "
                                           "one or two numbers.")
                                   .arg(excerpt(line.text))};
            }
        }
        if (m_repeatsLetter)
            m_rows.notices += Formats::tr("A column that repeats the letter was passed over.");
        if (m_hasMoreColumns)
            m_rows.notices += Formats::tr("Columns other than the letter, its count and its value "
                                          "were passed over.");
        return m_rows;
    }

private:
    bool fitsHeader(const QList<QStringView>& cells) const
    {
        return m_header && cells.size() > std::max({m_header->letter, m_header->count}) &&
               isTileOrPairName(cells[m_header->letter]);
    }

    RowColumns columnsByPosition(const QList<QStringView>& cells) const
    {
        const qsizetype letter =
            cells.size() == 2 && isFigure(cells[0]) && isTileOrPairName(cells[1]);
        if (cells.size() > 2)
            return {0, 1, 2, 3};
        return m_loneNumber == NumberRole::Count ? RowColumns{letter, 1 - letter, -1, 2}
                                                 : RowColumns{letter, -1, 1 - letter, 2};
    }

    bool addRow(int line, QList<QStringView> cells)
    {
        // Only a header of three or more names can say more than the order of the cells does.
        const bool usesHeader =
            fitsHeader(cells) && m_header->width > 2 &&
            (m_loneNumber == NumberRole::Count ? m_header->count : m_header->value) >= 0;
        if (!usesHeader && cells.size() > 2 && nameTheSameTile(cells[0], cells[1])) {
            cells.removeAt(1);
            m_repeatsLetter = true;
        }
        const RowColumns columns = usesHeader ? *m_header : columnsByPosition(cells);
        // In "A,1,000" the zeros are the end of a thousand, not a value.
        if (cells.size() < 2 || (!usesHeader && holdsSecondRow(cells)) ||
            cells[columns.letter].isEmpty() || (cells.size() > 2 && cells[2] == u"000")) {
            return false;
        }
        const QString letter = cells[columns.letter].toString();
        if (columns.count >= 0)
            m_rows.counts.append({line, letter, cells.value(columns.count).toString()});
        const QStringView value = cells.value(columns.value);
        if (!value.isEmpty() || m_loneNumber == NumberRole::Value)
            m_rows.values.append({line, letter, value.toString()});
        m_hasMoreColumns = m_hasMoreColumns || cells.size() > 3;
        m_hasRows = true;
        return true;
    }

    NumberRole m_loneNumber;
    LetterRows m_rows;
    std::optional<RowColumns> m_header;
    bool m_hasRows = false;
    bool m_hasTotal = false;
    bool m_repeatsLetter = false;
    bool m_hasMoreColumns = false;
};

} // namespace

Result<LetterRows> parseLetterRows(QStringView text, NumberRole loneNumber)
{
    return LetterRowReader(loneNumber).read(text);
}

} // namespace wordhall
