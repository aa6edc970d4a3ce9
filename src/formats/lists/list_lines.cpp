#include "formats/lists/list_lines.h"

#include "formats/messages.h"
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
    for (qsizetype start = 0;;) {
        const QStringView line = text.first(length);
        if (line.sliced(start).count(u'"') % 2 == 0)
            return length;
        qsizetype opening = line.lastIndexOf(u'"');
        while (opening > start + 1 && line[opening - 1] == u'"')
            opening = std::max(line.lastIndexOf(u'"', opening - 2), start);
        if (line[opening] != u'"' || (opening > 0 && !isOneOf(line[opening - 1], delimiters)))
            return length;
        const qsizetype closing = opening + closingQuote(text.sliced(opening));
        if (closing < length)
            return length;
        const QChar after = closing + 1 == text.size() ? QChar(u'\n') : text[closing + 1];
        if (!isOneOf(after, delimiters) && (after != u'\n' || opening == 0))
            return length;
        start = closing + 1;
        length = lineEndFrom(text, closing);
    }
}

constexpr int notedLines = 3;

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

void LineNotes::comment(const ListLine& line)
{
    if (m_comments > notedLines || !saysSomething(line.text))
        return;
    m_notices += ++m_comments <= notedLines
                     ? headingNotice(line.number, line.text)
                     : Formats::tr("Further comment lines were left out too.");
}

void LineNotes::joinedLine(const ListLine& line)
{
    if (m_joinedLines > notedLines)
        return;
    m_notices +=
        ++m_joinedLines <= notedLines
            ? lineNotice(line.number,
                         Formats::tr("“%1” was joined to the clue above.").arg(excerpt(line.text)))
            : Formats::tr("Further lines were joined to their clues too.");
}

ListLine firstContentLine(QStringView text)
{
    ListLine line;
    return LineReader({text}).nextContent(line) ? line : ListLine();
}

bool isCommentLine(QStringView line)
{
    line = withoutLeading(line, u" \t\"");
    if (line.startsWith(u'#')) {
        const QStringView rest = withoutLeading(line.sliced(1), u"\"");
        if (rest.isEmpty())
            return true;
        return !isAsciiDigit(rest[0]) && (!isOneOf(rest[0], u",;\t") || isFiller(rest));
    }
    return line.startsWith(u"//");
}

bool saysSomething(QStringView comment)
{
    return !isFiller(withoutLeading(comment, u"#/ \t\""));
}

} // namespace wordhall
