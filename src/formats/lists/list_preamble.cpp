#include "formats/lists/list_preamble.h"

#include "formats/lists/line_shape.h"
#include "formats/messages.h"
#include "formats/tables/column_names.h"
#include "formats/tables/header_finder.h"
#include "formats/text/text_scan.h"

#include <algorithm>
#include <utility>

namespace wordhall {
namespace {

constexpr qsizetype longestTitle = 300;

/// What the lines below a possible title look like.
struct LinesBelow {
    int count = 0;
    int capitalised = 0;
    int marked = 0;
    int withFigures = 0;
    int singleWords = 0;
    int clues = 0;
    int lists = 0;
    int colons = 0;
    int gaps = 0;
    bool startsAfterGap = false;

    bool mostly(int lines) const { return lines * 2 > count; }
};

LinesBelow examineLinesBelow(LineReader reader)
{
    constexpr int sampleSize = 20;
    LinesBelow below;
    int expectedLine = reader.rest().firstLine;
    for (ListLine line; below.count < sampleSize && reader.nextContent(line); ++below.count) {
        const bool followsGap = line.number > expectedLine;
        expectedLine = reader.rest().firstLine;
        if (below.count == 0) {
            below.startsAfterGap = followsGap;
        } else {
            below.gaps += followsGap;
        }
        const BareLine bare = bareLine(line.text, {true, true});
        const LineShape shape = shapeOf(bare.text);
        below.capitalised += startsWithCapital(bare.text);
        below.marked += bare.hadMarker;
        below.withFigures += bare.hadFigure;
        below.singleWords += shape.kind == LineKind::Word;
        below.clues += shape.kind >= LineKind::Pair;
        below.lists += shape.kind == LineKind::List;
        below.colons += shape.separator == Separator::Colon;
    }
    return below;
}

/// 2 or more for words that all but prove a title, 1 for a word that a phrase may hold as well.
int titleWordWeight(QStringView text)
{
    int weight = 0;
    for (const QStringView word : letterRuns(text)) {
        if (isKeyword(word, u"words wordlist spellings vocabulary vocab wörter wortliste "
                            u"wörterliste lernwörter vokabeln wortschatz mots vocabulaire palabras "
                            u"vocabulario exported"))
            weight += 2;
        else if (isKeyword(word, u"my our meine mes mis word list "
                                 u"spelling week unit lesson chapter grade title liste "
                                 u"woche lektion titel semaine leçon titre lista semana título"))
            ++weight;
    }
    return weight;
}

enum class FirstLine { Entry, DoubtfulEntry, Title };

FirstLine judgeSingleWord(QStringView word, const LinesBelow& below, bool isSetOff)
{
    const bool standsOut = startsWithCapital(word) && !below.mostly(below.capitalised);
    if (isWordColumnName(word)) {
        const bool isHeader = standsOut || isSetOff || below.withFigures == below.count;
        return isHeader ? FirstLine::Title : FirstLine::DoubtfulEntry;
    }
    if (!isSetOff || !startsWithCapital(word))
        return standsOut && below.clues == below.count ? FirstLine::DoubtfulEntry
                                                       : FirstLine::Entry;
    return standsOut && below.count > 2 ? FirstLine::Title : FirstLine::DoubtfulEntry;
}

FirstLine judgeSeveralWords(QStringView text, const LinesBelow& below, bool isSetOff)
{
    const LineKind kind = shapeOf(text).kind;
    const SplitLine split = splitLine(text);
    const bool isCapitalised = startsWithCapital(text);
    const bool standsOut = isCapitalised && !below.mostly(below.capitalised);
    const auto hasDigit = [](QStringView part) {
        return std::any_of(part.begin(), part.end(), isAsciiDigit);
    };
    if (kind >= LineKind::List) {
        // Only the part before the separator would become a word, so only it can be a label.
        const bool isLabel =
            titleWordWeight(split.head) > 0 || hasDigit(split.head) ||
            (split.separator == Separator::Colon &&
             isKeyword(split.head, u"name date class teacher topic theme source author datum "
                                   u"klasse thema nom classe thème nombre fecha tema"));
        const bool differs = !below.mostly(below.clues + below.lists) ||
                             (split.head.contains(u' ') && (isSetOff || standsOut));
        if (isCapitalised && differs && (isLabel || (isSetOff && kind != LineKind::List)))
            return FirstLine::Title;
        return FirstLine::Entry;
    }
    const int weight = titleWordWeight(text);
    const bool isOnePerLine = below.mostly(below.singleWords + below.clues);
    const bool isUnlikeBelow = isOnePerLine || below.mostly(below.lists);
    if (isCapitalised && (isSetOff || weight >= 2 || (weight > 0 && hasDigit(text))))
        return FirstLine::Title;
    if ((weight >= 2 && (isUnlikeBelow || isSetOff)) || (isUnlikeBelow && hasDigit(text)))
        return FirstLine::Title;
    if (standsOut && isUnlikeBelow &&
        (kind == LineKind::Run || !isOnePerLine || (weight > 0 && text.count(u' ') > 1)))
        return FirstLine::Title;
    return standsOut || (isSetOff && isUnlikeBelow) ? FirstLine::DoubtfulEntry : FirstLine::Entry;
}

FirstLine judgeFirstLine(QStringView line, QStringView following, const LinesBelow& below)
{
    const BareLine bare =
        bareLine(line, {below.mostly(below.marked), below.mostly(below.withFigures)});
    const QStringView text = cellContent(bare.text);
    if (bare.hadMarker || bare.hadFigure || text.isEmpty())
        return FirstLine::Entry;
    const bool isSetOff =
        below.startsAfterGap && below.count > 1 && below.gaps * 4 < below.count - 1;
    const bool isUnderlined = following.startsWith(u"===") || following.startsWith(u"---");
    const bool isLabel =
        text.endsWith(u':') && (text.contains(u' ') || !below.mostly(below.colons));
    const bool isFramed =
        text.startsWith(u"==") || text.startsWith(u"--") || text.startsWith(u"***");
    const bool isOnlyUnmarked = below.count > 1 && below.marked == below.count;
    if (isLabel || isFramed || (isUnderlined && isSetOff) ||
        (isOnlyUnmarked && (startsWithCapital(text) || titleWordWeight(text) > 0))) {
        return FirstLine::Title;
    }
    return firstOf(text, u" \t,;|:=") == text.size() ? judgeSingleWord(text, below, isSetOff)
                                                     : judgeSeveralWords(text, below, isSetOff);
}

bool isHeaderLine(QStringView line)
{
    const SplitLine split = splitLine(withoutSurrounding(line, u" \t,;|"));
    if (split.separator != Separator::None) {
        return firstOf(split.tail, u"\t,;|") == split.tail.size() &&
               namesColumns({{0, split.head}, {1, split.tail}});
    }
    Table::Cells cells;
    for (const QStringView word : line.split(u' ', Qt::SkipEmptyParts))
        cells.append({int(cells.size()), word});
    const auto isOverWords = [](const Table::Cell& cell) { return isWordColumnName(cell.text); };
    const auto isOverGroups = [](const Table::Cell& cell) {
        return isKeyword(cell.text, u"list liste lista");
    };
    return namesColumns(cells) && std::any_of(cells.begin(), cells.end(), isOverWords) &&
           std::none_of(cells.begin(), cells.end(), isOverGroups);
}

} // namespace

ListPreamble takePreamble(ListSection& section)
{
    constexpr int mostLines = 4;
    ListPreamble preamble;
    QStringList dropped;
    int comments = 0;
    QStringView markedHeading;
    LineReader reader(section);
    ListLine line;
    for (int taken = 0;
         taken < mostLines && reader.next(line) && line.text.size() <= longestTitle;) {
        if (line.isComment) {
            if (dropped.size() < mostLines && saysSomething(line.text))
                dropped += headingNotice(line.number, line.text);
            if (++comments == 1 && line.text.startsWith(u"# "))
                markedHeading = line.text;
            continue;
        }
        const LinesBelow below = examineLinesBelow(reader);
        if (below.count == 0)
            break;
        const bool isHeader = isHeaderLine(line.text);
        const FirstLine kind =
            isHeader ? FirstLine::Title : judgeFirstLine(line.text, reader.rest().text, below);
        if (kind == FirstLine::DoubtfulEntry) {
            preamble.notices += keptHeadingNotice(line.number, line.text);
        }
        if (kind != FirstLine::Title)
            break;
        preamble.notices += std::exchange(dropped, {});
        preamble.notices += headingNotice(line.number, line.text);
        section = reader.rest();
        ++taken;
        if (isHeader)
            break;
        if (const QString title = titleFrom(line.text);
            preamble.title.isEmpty() && !isWordColumnName(title) && !title.endsWith(u'.') &&
            !title.contains(u"__"))
            preamble.title = title;
    }
    // A lone "# Pets" is a heading in Markdown.
    constexpr qsizetype mostTitleWords = 6;
    if (preamble.title.isEmpty() && comments == 1 &&
        spacedWordCount(markedHeading) <= mostTitleWords)
        preamble.title = titleFrom(markedHeading);
    return preamble;
}

} // namespace wordhall
