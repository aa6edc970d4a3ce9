#include "formats/lists/line_shape.h"
#include "formats/text/text_scan.h"

namespace wordhall {
namespace {

constexpr QStringView cellPadding = u" \t\n,;|";

QStringView withoutEmptyCells(QStringView line)
{
    line = withoutSurrounding(line, cellPadding);
    while (line.size() > 2 && line.endsWith(u"\"\"") && isOneOf(line[line.size() - 3], cellPadding))
        line = withoutSurrounding(line.chopped(2), cellPadding);
    while (line.size() > 2 && line.startsWith(u"\"\"") && isOneOf(line[2], cellPadding))
        line = withoutLeading(line.sliced(2), cellPadding);
    return line;
}

struct Marker {
    qsizetype length = 0;
    bool isLoose = false;
};

Marker bulletAt(QStringView line)
{
    // U+F0B7 and U+F0A7 are what Word's bullets become when they are pasted.
    if (isOneOf(line[0], u"•◦▪▫■□●○‣⁃·►▶→➢✓✔☐☑\uF0B7\uF0A7"))
        return {1};
    if (line.startsWith(u"[ ]") || line.startsWith(u"[x]"))
        return {3};
    if (isOneOf(line[0], u"-*+>–—") && line[1].isSpace())
        return {1};
    if (isOneOf(line[0], u"-*–") && line[1].isLetter() && !line.endsWith(line[0]))
        return {1, true};
    if (line.size() > 3 && line[0].isLetter() && isOneOf(line[1], u".)") && line[2].isSpace())
        return {2, line[1] == u'.'};
    return {};
}

Marker numberingAt(QStringView line)
{
    const QStringView number = line.sliced(isOneOf(line[0], u"([#\"") ? 1 : 0);
    if (!isAsciiDigit(number.front()))
        return {};
    const QStringView afterNumber = withoutLeading(number, u"0123456789");
    const QStringView after = withoutLeading(afterNumber, u" .)]:-–\"\t,;|");
    const QStringView gap = afterNumber.chopped(after.size());
    if (gap.isEmpty() || after.isEmpty() || gap == u"-")
        return {};
    // A quote that opens the next cell belongs to that cell.
    const qsizetype length = line.size() - after.size() - (gap.endsWith(u'"') ? 1 : 0);
    return {length, gap.trimmed().isEmpty() && !gap.contains(u'\t')};
}

/// The line without a last cell or word that is a figure; unchanged if there is none.
QStringView withoutLastFigure(QStringView line)
{
    qsizetype start = line.size();
    while (start > 0 && !isOneOf(line[start - 1], u" \t,;|:="))
        --start;
    if (start == 0 || !isFigure(withoutSurrounding(line.sliced(start), u"\"")))
        return line;
    return withoutSurrounding(line.first(start), u" \t,;|:=-–");
}

/// The word or phrase if only figures follow it, else the whole line.
QStringView withoutFigures(QStringView line)
{
    QStringView word = line;
    for (qsizetype before = -1; before != word.size();) {
        before = word.size();
        word = withoutLastFigure(word);
    }
    word = word.endsWith(u",\"") ? word.chopped(2) : word;
    const bool isWord = !word.isEmpty() && splitLine(word).separator == Separator::None;
    return isWord ? word : line;
}

} // namespace

BareLine bareLine(QStringView line, Decorations decorations)
{
    constexpr int mostMarkers = 3; // as in "- [ ] 1. cat"
    BareLine bare{withoutEmptyCells(line)};
    // A spreadsheet quotes a whole line that was typed into one cell.
    if (isQuoted(bare.text) && firstOf(bare.text, u",;\t") < bare.text.size())
        bare.text = withoutSurrounding(cellContent(bare.text), cellPadding);

    for (int count = 0; count < mostMarkers && bare.text.size() > 1; ++count) {
        Marker marker = bulletAt(bare.text);
        if (marker.length == 0)
            marker = numberingAt(bare.text);
        if (marker.length == 0 || (marker.isLoose && !decorations.looseMarkers))
            break;
        bare.text = withoutLeading(bare.text.sliced(marker.length), cellPadding);
        bare.hadMarker = true;
    }
    // A mark after a word says that it is tricky, or has been learnt.
    if (bare.text.size() > 2 && isOneOf(bare.text.back(), u"•◦▪■●○★☆✓✔"))
        bare.text = bare.text.chopped(1).trimmed();
    if (decorations.figures) {
        const QStringView word = withoutFigures(bare.text);
        bare.hadFigure = word.size() < bare.text.size();
        bare.text = word;
    }
    return bare;
}

QStringView unwrappedWord(QStringView word)
{
    constexpr QStringView wrappers = u"\"'*`“”„«»";
    word = word.trimmed();
    while (word.size() > 2 && isOneOf(word.front(), wrappers) && isOneOf(word.back(), wrappers))
        word = word.sliced(1, word.size() - 2).trimmed();
    return word;
}

} // namespace wordhall
