
#include "formats/judge/dialect.h"
#include "formats/text/text_scan.h"
#include "formats/tiles/letter_table.h"

#include <algorithm>

namespace wordhall {
namespace {

/// Without its comment, and with the blank as ? where a space or a star names it.
QString plainRow(QStringView line)
{
    static const QRegularExpression comment(QStringLiteral(R"((?:[ \t]#|//).*)"));
    static const QRegularExpression dividingSign(QStringLiteral(R"([:=]|(?<=[^\s,;|.)]) +[-–] )"));
    // A spreadsheet saves a quoted space again without its quotes.
    static const QRegularExpression blankInFront(
        QStringLiteral(R"(^\s*(?:(["']) \1|\*(?=\s+\d))|^ (?=[,;\t][^\p{L}?]+$))"));
    static const QRegularExpression blankAmongNumbers(
        QStringLiteral(R"(^\P{L}*[,;|\t ]\K(["']) \1(?=\P{L}*$))"));
    return line.toString()
        .remove(comment)
        .replace(blankInFront, "?")
        .replace(blankAmongNumbers, "?")
        .replace(dividingSign, " ");
}

/// Splits at the row's strongest separator, so that "A;1,5" holds one bad number, not two good
/// ones. Spaces divide further, except in the names of a header row.
QStringList rowCells(const QString& row, bool splitsAtSpaces)
{
    static const QRegularExpression spaces(QStringLiteral(R"([,;]*(?:[\s"'][\s"',;]*|$))"));
    Dialect dialect{Separator::Comma};
    for (const Separator each : {Separator::Bar, Separator::Semicolon, Separator::Tab}) {
        if (firstCut(withoutSurrounding(row, u" \t;"), each).at >= 0)
            dialect = {.separator = each, .joinsGaps = each == Separator::Tab};
    }
    Block block{.text = row};
    splitIntoCells(block, dialect);
    QStringList cells;
    int next = block.cells.value(0).column;
    for (const auto& [column, text] : block.cells) {
        cells.resize(cells.size() + column - std::exchange(next, column + 1));
        cells += splitsAtSpaces ? text.toString().split(spaces, Qt::SkipEmptyParts)
                                : QStringList{text.toString()};
    }
    return cells;
}

struct RowColumns {
    qsizetype letter = -1;
    qsizetype count = -1;
    qsizetype value = -1;
    qsizetype width = 0;
};

std::optional<RowColumns> columnsNamedBy(const QString& header)
{
    QStringList cells = rowCells(header, false);
    if (cells.size() == 1)
        cells = rowCells(header, true);
    RowColumns columns;
    columns.width = cells.size();
    for (qsizetype index = cells.size() - 1; index >= 0; --index) {
        if (wordsFor(u"value", cells[index]) > 0)
            columns.value = index;
        else if (wordsFor(u"count", cells[index]) > 0)
            columns.count = index;
        else if (wordsFor(u"letter", cells[index]) > 0)
            columns.letter = index;
    }
    const bool namesNumbers = columns.count >= 0 || columns.value >= 0;
    return columns.letter >= 0 && namesNumbers ? std::optional(columns) : std::nullopt;
}

/// A faulty row such as "B, two" or "CH, 1" must be an error even on the first line.
bool looksLikeRow(const QString& row, const QStringList& cells)
{
    if (cells.isEmpty() || std::all_of(cells.begin(), cells.end(), isFigure))
        return true;
    if (isTileName(cells[0]))
        return cells.size() < 3 || isFigure(cells[1]) || nameTheSameTile(cells[0], cells[1]) ||
               rowCells(row, false).value(0) == cells[0];
    if (cells.size() == 1)
        return cells[0].size() > 1 && cells[0].front().isLetter() && isFigure(cells[0].sliced(1));
    if (isFigure(cells[0]))
        return isTileName(cells[1]) || (cells.size() == 2 && isTileOrPairName(cells[1]));
    return (cells[0].size() <= 2 || isTileOrPairName(cells[0])) &&
           (isFigure(cells[1]) || nameTheSameTile(cells[0], cells[1]));
}

/// "A,9,1,B,2,3" has no further columns to pass over: B would be lost.
bool holdsSecondRow(const QStringList& cells)
{
    return cells.size() > 5 && isTileName(cells[3]) && !nameTheSameTile(cells[0], cells[3]) &&
           isFigure(cells[4]) && isFigure(cells[5]);
}

class LetterRowReader {
public:
    explicit LetterRowReader(BagFileKind kind) : m_kind(kind) {}

    LetterRows read(QStringView text)
    {
        constexpr qsizetype mostTitleLines = 6;
        BlockReader reader(text);
        for (Block line; reader.next(line);) {
            if (line.kind == BlockKind::Comment)
                continue;
            const QString row = plainRow(line.text);
            const QStringList cells = rowCells(row, true);
            const bool mayBeTitle = !m_hasRows && m_rows.notices.size() < mostTitleLines;
            const bool isTotal =
                m_hasRows && !m_hasTotal && !cells.isEmpty() && isWordFor(u"total", cells[0]);
            if (isTotal || (mayBeTitle && !looksLikeRow(row, cells) && !fitsHeader(cells))) {
                m_rows.notices += headingNotice(line.line, line.text);
                m_hasTotal = isTotal;
                m_header = isTotal ? m_header : columnsNamedBy(row);
            } else if (!addRow(line.line, cells)) {
                throw ReadRefused{Formats::tr("“%1” is not a row such as “A, 1”, with a letter and "
                                              "one or two numbers.")
                                      .arg(excerpt(line.text)),
                                  line.line};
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
    bool fitsHeader(const QStringList& cells) const
    {
        return m_header && cells.size() > std::max({m_header->letter, m_header->count}) &&
               isTileOrPairName(cells[m_header->letter]);
    }

    RowColumns columnsByPosition(const QStringList& cells) const
    {
        const qsizetype letter =
            cells.size() == 2 && isFigure(cells[0]) && isTileOrPairName(cells[1]);
        if (cells.size() > 2)
            return {0, 1, 2, 3};
        return m_kind == BagFileKind::Tiles ? RowColumns{letter, 1 - letter, -1, 2}
                                            : RowColumns{letter, -1, 1 - letter, 2};
    }

    bool addRow(int line, QStringList cells)
    {
        // Only a header of three or more names can say more than the order of the cells does.
        const bool usesHeader =
            fitsHeader(cells) && m_header->width > 2 &&
            (m_kind == BagFileKind::Tiles ? m_header->count : m_header->value) >= 0;
        if (!usesHeader && cells.size() > 2 && nameTheSameTile(cells[0], cells[1])) {
            cells.removeAt(1);
            m_repeatsLetter = true;
        }
        const RowColumns columns = usesHeader ? *m_header : columnsByPosition(cells);
        // In "A,1,000" the zeros are the end of a thousand, not a value.
        if (cells.size() < 2 || (!usesHeader && holdsSecondRow(cells)) ||
            cells[columns.letter].isEmpty() || (cells.size() > 2 && cells[2] == u"000"))
            return false;
        const QString& letter = cells.at(columns.letter);
        if (columns.count >= 0)
            m_rows.counts.append({line, letter, cells.value(columns.count)});
        const QString value = cells.value(columns.value);
        if (!value.isEmpty() || m_kind == BagFileKind::Scores)
            m_rows.values.append({line, letter, value});
        m_hasMoreColumns = m_hasMoreColumns || cells.size() > 3;
        m_hasRows = true;
        return true;
    }

    BagFileKind m_kind;
    LetterRows m_rows;
    std::optional<RowColumns> m_header;
    bool m_hasRows = false;
    bool m_hasTotal = false;
    bool m_repeatsLetter = false;
    bool m_hasMoreColumns = false;
};

} // namespace

LetterRows parseLetterRows(QStringView text, BagFileKind kind)
{
    return LetterRowReader(kind).read(text);
}

} // namespace wordhall
