#include "formats/lists/line_shape.h"

#include "formats/text/text_scan.h"

#include <algorithm>

namespace wordhall {
namespace {

bool isBracketed(QStringView text)
{
    return text.endsWith(u')') && text.indexOf(u')') == text.size() - 1;
}

Separator separatorAt(QStringView line, qsizetype at)
{
    const auto isSpaceAt = [line](qsizetype index) {
        return index < line.size() && line[index] == u' ';
    };
    switch (line[at].unicode()) {
    case u'\t':
        return Separator::Tab;
    case u',':
        return Separator::Comma;
    case u';':
        return Separator::Semicolon;
    case u'|':
        return Separator::Bar;
    case u':':
        return line.sliced(at).startsWith(u"://") ? Separator::None : Separator::Colon;
    case u'=':
        return Separator::Equals;
    case u'—':
    case u'→':
        return Separator::Dash;
    case u'-':
    case u'–':
        return isSpaceAt(at - 1) || isSpaceAt(at + 1) ? Separator::Dash : Separator::None;
    case u'(':
        return isSpaceAt(at - 1) && (isBracketed(line.sliced(at)) || firstOf(line, u" ") == at - 1)
                   ? Separator::Bracket
                   : Separator::None;
    default:
        return Separator::None;
    }
}

SplitLine splitAt(QStringView line, qsizetype at, Separator separator)
{
    QStringView tail = line.sliced(at + 1);
    // The clue of "cat (n.) a pet" keeps its brackets, and that of "cat (a pet)" loses them.
    if (separator == Separator::Bracket)
        tail = isBracketed(tail) ? tail.chopped(1) : line.sliced(at);
    if (separator == Separator::Dash || separator == Separator::Equals)
        tail = tail.mid(tail.startsWith(u'-') || tail.startsWith(u'>') ? 1 : 0);
    return {line.first(at).trimmed(), separator, tail.trimmed()};
}

bool hasSmallLetter(QStringView text)
{
    return std::any_of(text.begin(), text.end(), [](QChar each) { return each.isLower(); });
}

/// "ICE CREAM" in "ICE CREAM a cold sweet"; empty if the line does not start that way.
QStringView leadingCapitalWords(QStringView line)
{
    qsizetype end = 0;
    for (QStringView rest = line; !rest.isEmpty();) {
        const QStringView word = rest.first(firstOf(rest, u" "));
        if (word.size() < 2 || !word.front().isUpper() || !word.back().isUpper() ||
            hasSmallLetter(word) || firstOf(word, u"\t,;|:=") < word.size()) {
            break;
        }
        end = word.end() - line.begin();
        rest = withoutLeading(rest.sliced(word.size()), u" ");
    }
    const QStringView tail = line.sliced(end).trimmed();
    const bool isClue = hasSmallLetter(tail) && !isOneOf(tail.front(), u"-–—→:=|,;");
    return line.first(isClue ? end : 0);
}

SplitLine splitAtSpace(QStringView line)
{
    qsizetype end = leadingCapitalWords(line).size();
    if (end == 0)
        end = line.indexOf(u"  ");
    if (end <= 0)
        end = firstOf(line, u" \t");
    const QStringView head = line.first(end);
    if (end == line.size() || firstOf(head, u"\t,;|:=") < end)
        return {line};
    return {head, Separator::Space, withoutLeading(line.sliced(end), u" \t-–—:=")};
}

LineKind kindOfCells(const SplitLine& split, LineShape& shape)
{
    qsizetype cells = 0;
    qsizetype mostWords = 0;
    qsizetype allWords = 0;
    bool hasProse = false;
    for (CellReader reader(split.tail, cellDelimiter(split.separator)); !reader.atEnd();) {
        const QStringView cell = reader.next().trimmed();
        const QStringView content = cellContent(cell);
        shape.hasFigureCell = shape.hasFigureCell || isFigure(content);
        if (content.isEmpty() || isFigure(content))
            continue;
        // "cat, dog; fish" mixes its delimiters, so a cell may be a list itself.
        const bool mixesDelimiters = !isQuoted(cell) && split.separator != Separator::Tab;
        for (QStringView rest = content; !rest.isEmpty(); ++cells) {
            const qsizetype end = mixesDelimiters ? firstOf(rest, u",;\t") : rest.size();
            const QStringView piece = bareLine(rest.first(end), {}).text;
            const qsizetype words = spacedWordCount(piece);
            hasProse = hasProse || words >= (cells == 0 ? 3 : 4) || startsWithArticle(piece);
            mostWords = std::max(mostWords, words);
            allWords += words;
            rest = rest.mid(end + 1);
        }
    }
    shape.mayHoldPhrase = mostWords > 1 || split.head.contains(u' ');
    if (cells == 0)
        return LineKind::Word;
    if (cells > 4 && split.tail.size() < cells * 16)
        return LineKind::List;
    // "bus, hot air balloon, tram, ferry" has a long item, but no prose.
    if (hasProse && (cells < 3 || allWords > 2 * cells || startsWithArticle(split.tail)))
        return LineKind::Clue;
    if (cells > 1)
        return LineKind::List;
    return mostWords > 1 || split.separator == Separator::Tab ? LineKind::LikelyClue
                                                              : LineKind::Pair;
}

/// As in "Pets: cat, dog, fish" or "cat (kitten) dog".
bool mayBeListAfterLabel(const SplitLine& split)
{
    const qsizetype commas = split.tail.count(u',');
    return (commas > 1 && commas >= split.tail.count(u' ')) ||
           (split.separator == Separator::Bracket && split.tail.startsWith(u'('));
}

/// As in "tooth (pl. teeth)", where the bracket is no clue.
bool isGrammarNote(const SplitLine& split)
{
    const QStringView first = split.tail.first(firstOf(split.tail, u" .:"));
    return split.separator == Separator::Bracket &&
           (split.tail.startsWith(u'-') ||
            isKeyword(first, u"pl plur plural sg sing singular n v adj adv m f pt pp"));
}

LineShape shapeOfSpacedWords(QStringView line)
{
    const qsizetype words = spacedWordCount(line);
    if (words < 2 || unwrappedWord(line).size() < line.size())
        return {};
    const QStringView tail = splitAtSpace(line).tail;
    const bool hasOneWideGap = line.contains(u"  ") && !tail.contains(u"  ");
    if (tail.contains(u' ') && (hasOneWideGap || startsWithArticle(tail)))
        return {hasOneWideGap && words > 3 ? LineKind::Clue : LineKind::LikelyClue,
                Separator::Space};
    // "Good night!" is one entry.
    if (isOneOf(line.back(), u"!?") || (line.endsWith(u'.') && startsWithCapital(line)))
        return {};
    constexpr qsizetype stem = 3;
    return {words > 3 ? LineKind::Run : LineKind::Phrase, Separator::None, words == 2, false,
            tail.startsWith(line.left(std::min(stem, firstOf(line, u" "))))};
}

} // namespace

bool startsWithArticle(QStringView text)
{
    const qsizetype length = firstOf(text, u" ");
    return length < text.size() &&
           isKeyword(text.first(length), u"a an the to ein eine der das un une le la les una el");
}

QChar cellDelimiter(Separator separator)
{
    switch (separator) {
    case Separator::Tab:
        return u'\t';
    case Separator::Comma:
        return u',';
    case Separator::Semicolon:
        return u';';
    case Separator::Bar:
        return u'|';
    default:
        return {};
    }
}

SplitLine splitLine(QStringView line, Separator preferred)
{
    if (preferred == Separator::Space) {
        if (const SplitLine split = splitAtSpace(line); split.separator != Separator::None)
            return split;
    }
    // An entry is short, so a separator that ends one comes early.
    constexpr qsizetype farthest = 256;
    const qsizetype start = line.startsWith(u'"') ? closingQuote(line) : 1;
    SplitLine first{line};
    for (qsizetype at = std::max<qsizetype>(start, 1); at < std::min(line.size(), farthest); ++at) {
        const Separator separator = separatorAt(line, at);
        if (separator == Separator::None)
            continue;
        if (separator == preferred || preferred == Separator::None)
            return splitAt(line, at, separator);
        if (first.separator == Separator::None)
            first = splitAt(line, at, separator);
    }
    return first;
}

LineShape shapeOf(QStringView line)
{
    // The start of an endless line says enough about it.
    constexpr qsizetype examinedLength = 2048;
    line = line.left(examinedLength).trimmed();
    const SplitLine split = splitLine(line);
    const qsizetype capitals = leadingCapitalWords(line).size();
    if (capitals > 0 && capitals < split.head.size() && spacedWordCount(line.sliced(capitals)) > 1)
        return {LineKind::Clue, Separator::Space};
    if (split.separator == Separator::None)
        return shapeOfSpacedWords(line);
    const bool isExclamation = split.separator == Separator::Comma && startsWithCapital(line) &&
                               isOneOf(line.back(), u"!?") && !startsWithCapital(split.tail) &&
                               spacedWordCount(line) <= 4 && !startsWithArticle(split.tail);
    if (isExclamation || isGrammarNote(split))
        return {};
    // In "cat a small, furry pet" the comma is inside the clue.
    if (split.separator == Separator::Comma && !startsWithArticle(split.tail)) {
        if (const LineShape head = shapeOfSpacedWords(split.head);
            head.separator == Separator::Space)
            return head;
    }

    LineShape shape{LineKind::Clue, split.separator};
    if (!cellDelimiter(split.separator).isNull())
        shape.kind = kindOfCells(split, shape);
    else if (split.tail.isEmpty())
        shape.kind = LineKind::Word;
    else if (mayBeListAfterLabel(split))
        shape.kind = LineKind::LikelyClue;
    return shape;
}

} // namespace wordhall
