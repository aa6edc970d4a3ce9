#include "formats/tables/row_reader.h"

#include "formats/lists/entry_spelling.h"
#include "formats/tables/column_profile.h"
#include "formats/text/text_scan.h"

#include <algorithm>

namespace wordhall {
namespace {

/// The cells after the word as one clue, which keeps the commas that were typed in it.
QString clueFromCells(QStringView cells, QChar delimiter, bool dropsFigures)
{
    QString clue;
    for (CellReader reader(cells, delimiter); !reader.atEnd();) {
        const QStringView cell = reader.next();
        if (cellContent(cell).isEmpty() || (dropsFigures && isFigure(cellContent(cell))))
            continue;
        if (!clue.isEmpty())
            clue += delimiter == u'\t' ? QStringLiteral("; ") : QString(delimiter);
        clue += unquotedCell(cell);
    }
    return clue;
}

bool isLinkingWord(QStringView word)
{
    return isKeyword(word, u"a an the of to in on at by for from with and or but that which who is "
                           u"are as its der die das ein eine und oder von mit le la les un une de "
                           u"du des et ou qui que el los las una y o con del");
}

/// A cell that is 'quoted' as programs and some exports do it.
bool isInApostrophes(QStringView cell)
{
    return cell.size() > 2 && cell.front() == u'\'' && cell.indexOf(u'\'', 1) == cell.size() - 1;
}

int cellCount(QStringView line, QChar delimiter)
{
    int cells = 0;
    for (CellReader reader(line, delimiter); !reader.atEnd(); reader.next())
        ++cells;
    return cells;
}

} // namespace

QString unquotedCell(QStringView cell)
{
    if (!isQuoted(cell.trimmed()))
        return cell.toString();
    return cellContent(cell).toString().replace(QLatin1String("\"\""), QLatin1String("\""));
}

RowReader::RowReader(const ListSection& section, const RowDialect& dialect, LineNotes* notes)
    : m_lines(section), m_dialect(dialect), m_delimiter(cellDelimiter(dialect.separator)),
      m_notes(notes)
{
}

bool RowReader::read(Table& table, int rowCount)
{
    const int firstRow = table.rowCount();
    ListLine line;
    for (LineReader before = m_lines; m_lines.next(line); before = m_lines) {
        if (line.isComment) {
            if (m_notes)
                m_notes->comment(line);
            continue;
        }
        if (table.rowCount() > firstRow && continuesClue(table, line)) {
            table.extendLastCell(line.text);
            if (m_notes)
                m_notes->joinedLine(line);
        } else if (table.rowCount() - firstRow >= rowCount) {
            m_lines = before;
            break;
        } else {
            table.startRow(line.number);
            if (line.isBareWord || m_dialect.separator == Separator::None)
                table.addCell(0, unquotedCell(line.text));
            else if (m_dialect.splitsOnce)
                addWordAndClue(table, line.text);
            else
                addCells(table, line.text);
        }
        m_nextLine = m_lines.rest().firstLine;
    }
    return table.rowCount() > firstRow;
}

bool RowReader::continuesClue(const Table& table, const ListLine& line) const
{
    if (!m_dialect.joinsWrappedLines || line.number != m_nextLine ||
        line.text.contains(m_delimiter))
        return false;
    const Table::Cells above = table.cells(table.rowCount() - 1);
    if (above.size() < 2)
        return false;
    const QStringView clue = above.back().text;
    const QStringView text = line.text.trimmed();
    const qsizetype words = spacedWordCount(text);
    const bool isHeading =
        words <= 3 && startsWithCapital(text) && (isAsciiDigit(text.back()) || text.endsWith(u':'));
    if (isHeading)
        return false;
    const QStringView end = clue.right(20);
    const bool isUnfinished =
        isOneOf(clue.back(), u",;:") ||
        (end.contains(u' ') && isLinkingWord(end.mid(end.lastIndexOf(u' ') + 1)));
    const bool startsAsProse = words > 1 && isLinkingWord(text.first(firstOf(text, u" "))) &&
                               !above.front().text.contains(u' ');
    return isUnfinished || startsAsProse || words > 2 || text.startsWith(u'(') ||
           (words > 1 && spellingFault(text)) || text.endsWith(u'.');
}

bool RowReader::continuesCell(QStringView line, QStringView before, QStringView cell,
                              bool isUsualRow) const
{
    if (!m_dialect.isTight || !cell.startsWith(u' ') || isQuoted(cell.trimmed()) ||
        isQuoted(before) || !isTextCell(before))
        return false;
    // What has been joined once, or is a clue of several words, is prose.
    return !isUsualRow || before.contains(m_delimiter) ||
           (before.begin() != line.begin() && before.trimmed().contains(u' '));
}

void RowReader::addCells(Table& table, QStringView line) const
{
    if (m_delimiter == u'|' && line.trimmed().startsWith(u'|'))
        line = line.trimmed().sliced(1);
    const bool isUsualRow =
        m_dialect.isTight && cellCount(line, m_delimiter) == m_dialect.tightCells;
    QVarLengthArray<QStringView, 8> cells;
    for (CellReader reader(line, m_delimiter); !reader.atEnd();) {
        const QStringView cell = reader.next();
        if (m_dialect.joinsSeparators && cell.trimmed().isEmpty())
            continue;
        const bool isSurplus = cells.size() >= Table::mostColumns ||
                               (m_dialect.width > 0 && cells.size() >= m_dialect.width);
        if (!cells.isEmpty() && !cell.trimmed().isEmpty() &&
            (isSurplus || continuesCell(line, cells.back(), cell, isUsualRow)))
            cells.back() = QStringView(cells.back().begin(), cell.end());
        else if (!isSurplus)
            cells.append(cell);
    }
    int column = 0;
    for (const QStringView written : cells) {
        const QStringView cell = written.trimmed();
        if (cell.startsWith(u'"'))
            table.addCell(column++, unquotedCell(cell));
        else
            table.addCell(column++, isInApostrophes(cell) ? cell.sliced(1).chopped(1) : cell);
    }
}

void RowReader::addWordAndClue(Table& table, QStringView line) const
{
    const BareLine bare = bareLine(line, m_dialect.decorations);
    const SplitLine split = splitLine(bare.text, m_dialect.separator);
    // The clue of a row whose first cell is empty must not become a word.
    if (split.separator == Separator::None && !m_delimiter.isNull() && !bare.hadMarker &&
        line.startsWith(m_delimiter) && bare.text.contains(u' '))
        return table.addCell(1, bare.text);
    const QChar delimiter = cellDelimiter(split.separator);
    table.addCell(0, unwrappedWord(split.head));
    table.addCell(1, delimiter.isNull()
                         ? unquotedCell(split.tail)
                         : clueFromCells(split.tail, delimiter, m_dialect.decorations.figures));
}

} // namespace wordhall
