#include "formats/blocks.h"

#include "formats/text/text_scan.h"

#include <algorithm>

namespace wordhall {
namespace {

qsizetype lineEndFrom(QStringView text, qsizetype from)
{
    const qsizetype end = text.indexOf(u'\n', from);
    return end < 0 ? text.size() : end;
}

/// Where the row ends if its first line, of `length` characters, leaves a quoted cell open.
qsizetype quotedRowEnd(QStringView text, qsizetype length)
{
    constexpr QStringView delimiters = u",;|\t";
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

} // namespace

QString Block::asWritten() const
{
    constexpr qsizetype longest = 300;
    QString written = text.left(longest).trimmed().toString();
    for (qsizetype at = 0; text.isEmpty() && at < cells.size() && written.size() < longest; ++at)
        written.append(at > 0 ? "," : "").append(cells[at].text.left(longest));
    return written;
}

bool BlockReader::next(Block& block)
{
    block.cells.clear();
    block.owned.clear();
    block.isBareWord = block.isRuledOff = block.isDividerLine = false;
    if (!m_table || m_table->rowCount() == 0)
        return nextLine(block);
    if (m_passed == m_table->rowCount())
        return false;
    block.cells = m_table->cells(m_passed);
    block.text = block.cells.size() == 1 ? block.cells.front().text : QStringView();
    block.line = m_table->line(m_passed);
    block.kind = m_table->kind(m_passed++);
    return true;
}

int BlockReader::percent() const
{
    const qint64 rows = m_table ? m_table->rowCount() : 0;
    return int(rows > 0 ? 100 * qint64(m_passed) / rows
                        : 100 - 100 * m_rest.size() / (m_length + 1));
}

bool BlockReader::nextLine(Block& block)
{
    constexpr qsizetype longestLine = 1 << 16;
    const auto isLetter = [](QChar each) {
        return isAsciiLetter(each) || (each.unicode() >= 0x80 && each.isLetter());
    };
    while (!m_rest.isEmpty()) {
        const qsizetype letters = std::ranges::find_if_not(m_rest, isLetter) - m_rest.begin();
        const bool isBare = letters == m_rest.size() || m_rest[letters] == u'\n';
        const qsizetype lineEnd =
            isBare ? letters
                   : lineEndFrom(m_rest.left(longestLine), std::min(letters, longestLine));
        if (!isBare && lineEnd == longestLine) {
            // So long a line is a list, which comes in pieces.
            const QStringView piece = m_rest.first(lineEnd);
            const qsizetype last = std::max(
                {piece.lastIndexOf(u','), piece.lastIndexOf(u';'), piece.lastIndexOf(u'\t')});
            block = {.line = m_passed + 1,
                     .text = piece.left(last > 0 ? last : piece.lastIndexOf(u' '))};
            m_rest = withoutLeading(m_rest.sliced(block.text.size()), u",;\t ");
            return true;
        }
        const bool isComment = !isBare && isCommentLine(m_rest.first(lineEnd));
        qsizetype end = isBare || isComment ? lineEnd : quotedRowEnd(m_rest, lineEnd);
        // Markdown's ": a river animal" below "otter".
        if (end > 0 && end + 2 < m_rest.size() && m_rest[end + 1] == u':' &&
            m_rest[end + 2] == u' ')
            end = lineEndFrom(m_rest, end + 1);
        block.kind = isComment ? BlockKind::Comment : BlockKind::Paragraph;
        block.line = ++m_passed;
        block.text = m_rest.first(end);
        block.isBareWord = isBare && end == letters;
        if (end > lineEnd)
            m_passed += int(block.text.count(u'\n'));
        m_rest = m_rest.sliced(std::min(end + 1, m_rest.size()));
        if (end == 0 || (!isBare && (isFiller(block.text) || block.text.startsWith(u"```"))))
            continue;
        if (!m_rest.isEmpty() && !isAsciiLetter(m_rest.front())) {
            block.isRuledOff = block.text.contains(u'|') &&
                               withoutLeading(m_rest.left(8), u"|: ").startsWith(u"--");
            if (!block.isRuledOff && firstOf(block.text, u"\t,;") == end &&
                (m_rest.startsWith(u"===") || (block.line == 1 && m_rest.startsWith(u"---") &&
                                               m_rest.left(500).count(u"\n---") < 2)))
                block.kind = BlockKind::Heading;
        }
        return true;
    }
    return false;
}

bool isCommentLine(QStringView line)
{
    line = withoutLeading(line, u" \t\"");
    if (!line.startsWith(u'#') || line.startsWith(u"#N/A"))
        return line.startsWith(u"//");
    const QStringView rest = withoutLeading(line.sliced(1), u"\"");
    return rest.isEmpty() ||
           (!isAsciiDigit(rest[0]) && (!isOneOf(rest[0], u",;\t") || isFiller(rest)));
}

} // namespace wordhall
