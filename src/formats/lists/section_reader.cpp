#include "formats/lists/section_reader.h"

#include "formats/lists/part_headings.h"
#include "formats/messages.h"
#include "formats/text/text_scan.h"

namespace wordhall {
namespace {

QString unquotedCell(QStringView cell)
{
    if (!isQuoted(cell.trimmed()))
        return cell.toString();
    return cellContent(cell).toString().replace(QLatin1String("\"\""), QLatin1String("\""));
}

QStringView wordInCell(QStringView cell)
{
    const QStringView word = bareLine(cellContent(cell), {}).text;
    return isQuoted(cell) ? word : unwrappedWord(word);
}

/// The cells after the word as one clue. An unquoted clue keeps the commas that were typed in it.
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

QStringView withoutTrailingComment(QStringView line)
{
    qsizetype end = line.indexOf(u" # ");
    if (end < 0)
        end = line.indexOf(u" // ");
    return end < 0 ? line : line.first(end);
}

/// "2." or "(2)" between the words of a line.
bool isItemNumber(QStringView token)
{
    return token.size() > 1 && isOneOf(token.back(), u".)") && isFigure(token);
}

/// The "Total" that ends a table of frequencies, where the words themselves have no capitals.
bool isTotalRow(QStringView line, QStringView section, QStringView rest)
{
    if (!line.startsWith(u'T') || !isFiller(rest) ||
        !isKeyword(bareLine(line, {false, true}).text, u"total"))
        return false;
    const QStringView firstWord = bareLine(firstContentLine(section).text, {true, false}).text;
    return !firstWord.isEmpty() && firstWord.front().isLower();
}

} // namespace

SectionReader::SectionReader(ListBuilder& builder, ReadProgress& progress)
    : m_builder(builder), m_progress(progress)
{
}

void SectionReader::read(const ListSection& section, const LayoutVerdict& verdict,
                         const std::optional<ListColumns>& columns)
{
    m_verdict = verdict;
    m_difficulty = section.difficulty;
    LineReader reader(section);
    for (ListLine line; reader.next(line);) {
        m_progress.reach(line.text.data());
        if (line.isComment)
            noteComment(line);
        else if (verdict.decorations.figures &&
                 isTotalRow(line.text, section.text, reader.rest().text))
            m_builder.list().notices += headingNotice(line.number, line.text);
        else if (columns)
            readTableRow(line, *columns);
        else if (line.isBareWord)
            m_builder.add(line.number, line.text, {}, m_difficulty);
        else if (verdict.layout == Layout::Words)
            readWords(line);
        else if (verdict.layout == Layout::Clues)
            readWordAndClue(line);
        else
            readEntry(line);
    }
}

void SectionReader::noteComment(const ListLine& line)
{
    constexpr int listedComments = 3;
    if (m_comments > listedComments || !saysSomething(line.text))
        return;
    m_builder.list().notices += ++m_comments <= listedComments
                                    ? headingNotice(line.number, line.text)
                                    : Formats::tr("Further comment lines were left out too.");
}

void SectionReader::readTableRow(const ListLine& line, const ListColumns& columns)
{
    QStringView word;
    QString clue;
    Difficulty difficulty = m_difficulty;
    CellReader reader(line.text, columns.delimiter);
    for (int index = 0; index < columns.count && !reader.atEnd(); ++index) {
        if (index == columns.clue && index == columns.count - 1) {
            clue = clueFromCells(reader.rest(), columns.delimiter, false);
            break;
        }
        const QStringView cell = reader.next();
        if (index == columns.word)
            word = wordInCell(cell.trimmed());
        else if (index == columns.clue)
            clue = unquotedCell(cell);
        else if (index == columns.difficulty && difficulty == Difficulty::Unset)
            difficulty = difficultyNamedBy(cellContent(cell));
    }
    if (word.isEmpty())
        m_builder.add(line.number, {}, line.text);
    else
        m_builder.add(line.number, word, m_verdict.layout == Layout::Clues ? clue : QString(),
                      difficulty);
}

void SectionReader::readEntry(const ListLine& line)
{
    const QStringView uncommented = withoutTrailingComment(line.text);
    noteComment({line.text.sliced(uncommented.size()), line.number});
    const QStringView text = bareLine(uncommented, m_verdict.decorations).text;
    // A figure in a cell of its own is never part of the word, however few lines have one.
    const SplitLine split = splitLine(text);
    const bool hasFigureCell = !cellDelimiter(split.separator).isNull() && isFigure(split.tail);
    m_builder.add(line.number, unwrappedWord(hasFigureCell ? split.head : text), {}, m_difficulty);
}

void SectionReader::readWords(const ListLine& line)
{
    constexpr QStringView delimiters = u" \t\n,;|\"";
    QStringView rest = bareLine(line.text, m_verdict.decorations).text;
    // "Week 2" between the rows is one entry to skip, not a word and a number.
    if (const BareLine bare = bareLine(rest, {false, true});
        bare.hadFigure && !bare.text.contains(u' ') && !m_verdict.decorations.figures)
        return readEntry(line);
    while (!(rest = withoutLeading(rest, delimiters)).isEmpty()) {
        m_progress.reach(rest.data());
        QStringView token = rest.first(firstOf(rest, delimiters));
        rest = rest.sliced(token.size());
        if (isFiller(token) || isItemNumber(token) ||
            (m_verdict.decorations.figures && isFigure(token))) {
            continue;
        }
        if (rest.isEmpty() && token.size() > 1 && token.endsWith(u'.'))
            token.chop(1);
        token = unwrappedWord(withoutSurrounding(token, u"[]“”„«»"));
        if (!token.isEmpty())
            m_builder.add(line.number, token, {}, m_difficulty);
    }
}

void SectionReader::readWordAndClue(const ListLine& line)
{
    const QChar usualDelimiter = cellDelimiter(m_verdict.separator);
    const BareLine bare = bareLine(line.text, m_verdict.decorations);
    const SplitLine split = splitLine(bare.text, m_verdict.separator);
    // The clue of a row whose first cell is empty must not become a word.
    if (split.separator == Separator::None && !usualDelimiter.isNull() && !bare.hadMarker &&
        line.text.startsWith(usualDelimiter) && bare.text.contains(u' ')) {
        m_builder.add(line.number, {}, bare.text);
        return;
    }
    const QChar delimiter = cellDelimiter(split.separator);
    const QString clue = delimiter.isNull()
                             ? unquotedCell(split.tail)
                             : clueFromCells(split.tail, delimiter, m_verdict.decorations.figures);
    m_builder.add(line.number, unwrappedWord(split.head), clue, m_difficulty);
}

} // namespace wordhall
