#include "formats/lists/list_lines.h"

#include "formats/text/text_scan.h"

#include <algorithm>

namespace wordhall {
namespace {

qsizetype leadingLetterCount(QStringView text)
{
    const auto isLetter = [](QChar character) {
        return isAsciiLetter(character) || (character.unicode() >= 0x80 && character.isLetter());
    };
    return std::find_if_not(text.begin(), text.end(), isLetter) - text.begin();
}

qsizetype lineEndFrom(QStringView text, qsizetype from)
{
    const qsizetype end = text.indexOf(u'\n', from);
    return end < 0 ? text.size() : end;
}

/// Where the row ends if its first line, of `length` characters, leaves a quoted cell open.
qsizetype quotedRowEnd(QStringView text, qsizetype length)
{
    constexpr QStringView delimiters = u",;\t";
    const QStringView line = text.first(length);
    if (line.count(u'"') % 2 == 0)
        return length;
    qsizetype opening = line.lastIndexOf(u'"');
    while (opening > 1 && line[opening - 1] == u'"')
        opening = std::max<qsizetype>(line.lastIndexOf(u'"', opening - 2), 0);
    if (opening == 0 || !isOneOf(line[opening - 1], delimiters))
        return length;
    const qsizetype closing = opening + closingQuote(text.sliced(opening));
    if (closing < length)
        return length;
    const bool endsCell = closing + 1 == text.size() || isOneOf(text[closing + 1], u",;\t\n");
    return endsCell ? lineEndFrom(text, closing) : length;
}

} // namespace

LineReader::LineReader(const ListSection& section) : m_rest(section) {}

bool LineReader::next(ListLine& line)
{
    while (!m_rest.text.isEmpty()) {
        const QStringView text = m_rest.text;
        const qsizetype letters = leadingLetterCount(text);
        if (letters == text.size() || text[letters] == u'\n') {
            line = {text.first(letters), m_rest.firstLine, true, false};
            take(letters);
            if (letters > 0)
                return true;
            continue;
        }
        const qsizetype firstLineEnd = lineEndFrom(text, letters);
        const bool isComment = isCommentLine(text.first(firstLineEnd));
        const qsizetype end = isComment ? firstLineEnd : quotedRowEnd(text, firstLineEnd);
        line = {text.first(end), m_rest.firstLine, false, isComment};
        take(end);
        m_rest.firstLine += int(line.text.sliced(firstLineEnd).count(u'\n'));
        if (!isFiller(line.text) && !isSeparatorHint(line.text) && !line.text.startsWith(u"```"))
            return true;
    }
    return false;
}

bool LineReader::nextContent(ListLine& line)
{
    while (next(line)) {
        if (!line.isComment)
            return true;
    }
    return false;
}

qsizetype LineReader::skipAsciiWords()
{
    constexpr qsizetype longestStretch = 1 << 16;
    qsizetype length = 0;
    qsizetype words = 0;
    int lineEnds = 0;
    bool followsLetter = false;
    for (const QChar character : m_rest.text.left(longestStretch)) {
        const bool isLetter = isAsciiLetter(character);
        const bool isLineEnd = character == u'\n';
        if (isLetter == isLineEnd)
            break;
        ++length;
        lineEnds += isLineEnd;
        words += followsLetter > isLetter;
        followsLetter = isLetter;
    }
    m_rest.text = m_rest.text.sliced(m_rest.text.first(length).lastIndexOf(u'\n') + 1);
    m_rest.firstLine += lineEnds;
    return words;
}

void LineReader::take(qsizetype length)
{
    m_rest.text = m_rest.text.sliced(std::min(length + 1, m_rest.text.size()));
    ++m_rest.firstLine;
}

ListLine firstContentLine(QStringView text)
{
    ListLine line;
    return LineReader({text}).nextContent(line) ? line : ListLine();
}

bool isCommentLine(QStringView line)
{
    line = withoutLeading(line, u" \t\"");
    if (line.startsWith(u'#'))
        return line.size() == 1 || !isAsciiDigit(line[1]);
    return line.startsWith(u"//");
}

bool saysSomething(QStringView comment)
{
    return !isFiller(withoutLeading(comment, u"#/ \t\""));
}

} // namespace wordhall
