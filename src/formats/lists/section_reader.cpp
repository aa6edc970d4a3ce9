#include "formats/lists/section_reader.h"

#include "formats/messages.h"
#include "formats/text/text_scan.h"

#include <algorithm>

namespace wordhall {
namespace {

/// Where the first item of a list such as "bus, go (went, gone); tram" ends.
qsizetype itemEnd(QStringView text)
{
    constexpr qsizetype longestAside = 40;
    for (qsizetype at = 0;; ++at) {
        at += firstOf(text.sliced(at), u"\t\n,;|(");
        if (at == text.size() || text[at] != u'(')
            return at;
        at += std::max<qsizetype>(text.mid(at, longestAside).indexOf(u')'), 0);
    }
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

SectionReader::SectionReader(ListBuilder& builder, LineNotes& notes, ReadProgress& progress)
    : m_builder(builder), m_notes(notes), m_progress(progress)
{
}

void SectionReader::read(const ListSection& section, const LayoutVerdict& verdict)
{
    m_verdict = verdict;
    m_group = section.group;
    LineReader reader(section);
    for (ListLine line; reader.next(line);) {
        m_progress.reach(line.text.data());
        if (line.isComment)
            m_notes.comment(line);
        else if (verdict.decorations.figures &&
                 isTotalRow(line.text, section.text, reader.rest().text))
            m_builder.list().notices += headingNotice(line.number, line.text);
        else if (line.isBareWord)
            add(line, line.text);
        else if (verdict.layout == Layout::Words)
            readWords(line);
        else
            readEntry(line);
    }
}

void SectionReader::add(const ListLine& line, QStringView word)
{
    m_builder.add(line.number, {word, {}, m_group.difficulty, {}, {}, m_group.category});
}

void SectionReader::readEntry(const ListLine& line)
{
    constexpr qsizetype longestPhrase = 5;
    const QStringView uncommented = withoutTrailingComment(line.text);
    m_notes.comment({line.text.sliced(uncommented.size()), line.number});
    const BareLine bare = bareLine(uncommented, m_verdict.decorations);
    const QStringView text = bare.text;
    if (m_verdict.holdsSingleWords && !bare.hadMarker && spacedWordCount(text) > longestPhrase &&
        isOneOf(text.back(), u".!"))
        return m_builder.skip(line.number, text, EntryFault::Prose);
    // A figure in a cell of its own is never part of the word, however few lines have one.
    const SplitLine split = splitLine(text);
    const bool hasFigureCell = !cellDelimiter(split.separator).isNull() && isFigure(split.tail);
    add(line, unwrappedWord(hasFigureCell ? split.head : text));
}

void SectionReader::readWords(const ListLine& line)
{
    QStringView rest = bareLine(line.text, m_verdict.decorations).text;
    // "Week 2" between the rows is one entry to skip, not a word and a number.
    if (const BareLine bare = bareLine(rest, {false, true});
        bare.hadFigure && !bare.text.contains(u' ') && !m_verdict.decorations.figures)
        return readEntry(line);
    if (!m_verdict.holdsItems)
        return readSpacedWords(line, rest);
    for (bool isFirst = true; !rest.isEmpty(); isFirst = false) {
        m_progress.reach(rest.data());
        QStringView item = rest.first(itemEnd(rest));
        rest = rest.mid(item.size() + 1);
        item = item.trimmed();
        const qsizetype space = item.indexOf(u' ');
        if (rest.isEmpty() && !isFirst && space > 0 && isKeyword(item.first(space), u"and or"))
            item = item.sliced(space + 1);
        // The full stop of "cat, dog, fish." ends the list.
        if (rest.isEmpty() && item.endsWith(u'.') && item.count(u'.') == 1)
            item.chop(1);
        readItem(line, item);
    }
}

void SectionReader::readItem(const ListLine& line, QStringView item)
{
    constexpr qsizetype longestPhrase = 4;
    const QStringView bare = bareLine(withoutSurrounding(item, u"[] "), m_verdict.decorations).text;
    const QStringView phrase = unwrappedWord(withoutSurrounding(bare, u"\"“”„«»"));
    const qsizetype words = spacedWordCount(phrase.first(firstOf(phrase, u"(")));
    if (words > longestPhrase || phrase.contains(u"  ") || phrase.contains(u'"'))
        readSpacedWords(line, item);
    else if (!isFiller(phrase) && !isItemNumber(phrase) &&
             !(m_verdict.decorations.figures && isFigure(phrase)))
        add(line, phrase);
}

void SectionReader::readSpacedWords(const ListLine& line, QStringView words)
{
    constexpr QStringView delimiters = u" \t\n,;|\"";
    while (!(words = withoutLeading(words, delimiters)).isEmpty()) {
        m_progress.reach(words.data());
        QStringView token = words.first(firstOf(words, delimiters));
        words = words.sliced(token.size());
        if (isFiller(token) || isItemNumber(token) ||
            (m_verdict.decorations.figures && isFigure(token))) {
            continue;
        }
        if (words.isEmpty() && token.size() > 1 && token.endsWith(u'.'))
            token.chop(1);
        token = unwrappedWord(withoutSurrounding(token, u"[]“”„«»"));
        if (!token.isEmpty())
            add(line, token);
    }
}

} // namespace wordhall
