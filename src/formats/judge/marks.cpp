#include "formats/judge/marks.h"

#include "formats/text/text_scan.h"

#include <algorithm>

namespace wordhall {
namespace {

/// The length of the bullet or number at the start of a text of two or more characters.
qsizetype markerLength(QStringView text, bool takesLoose)
{
    // U+F0B7 and U+F0A7 are what Word's bullets become when they are pasted.
    if (isOneOf(text[0], u"•◦▪▫■□●○‣⁃·►▶→➢✓✔☐☑\uF0B7\uF0A7") ||
        (isOneOf(text[0], u"-*+>–—") && text[1].isSpace()))
        return 1;
    if (isOneOf(text[0], u"-*–") && text[1].isLetter() && !text.endsWith(text[0]))
        return takesLoose ? 1 : 0;
    if (text.startsWith(u"[ ]") || text.startsWith(u"[x]"))
        return 3;
    if (text.size() > 3 && text[0].isLetter() && text[2].isSpace())
        return text[1] == u')' || (text[1] == u'.' && takesLoose) ? 2 : 0;
    const QStringView number = text.sliced(isOneOf(text[0], u"([#") ? 1 : 0);
    const QStringView afterNumber = withoutLeading(number, u"0123456789");
    const QStringView after = withoutLeading(afterNumber, u" .)]:-–");
    const QStringView gap = afterNumber.chopped(after.size());
    const bool isNumber = afterNumber.size() < number.size() && !gap.isEmpty() && gap != u"-" &&
                          !after.isEmpty() && !isAsciiDigit(after.front());
    return isNumber && (takesLoose || !gap.trimmed().isEmpty()) ? text.size() - after.size() : 0;
}

} // namespace

BareText withoutMarks(QStringView text, UsualMarks usual)
{
    constexpr int mostMarkers = 3; // as in "- [ ] 1. cat"
    BareText bare{text.trimmed()};
    for (int count = 0; count < mostMarkers && bare.text.size() > 1; ++count) {
        const qsizetype length = markerLength(bare.text, usual.looseNumbers);
        if (length == 0)
            break;
        bare = {bare.text.sliced(length).trimmed(), true};
    }
    // A mark after a word says that it is tricky, or has been learnt.
    if (bare.text.size() > 2 && isOneOf(bare.text.back(), u"•◦▪■●○★☆✓✔"))
        bare.text = bare.text.chopped(1).trimmed();
    for (qsizetype space = 0; usual.figures && (space = bare.text.lastIndexOf(u' ')) > 0 &&
                              isFigure(bare.text.sliced(space));) {
        bare.text = withoutSurrounding(bare.text.first(space), u" :=-–,;");
        bare.hadFigure = true;
    }
    return bare;
}

QStringView unwrappedWord(QStringView word)
{
    constexpr QStringView wrappers = u"\"'*_`“”„«»";
    word = word.trimmed();
    while (word.size() > 2 && isOneOf(word.front(), wrappers) && isOneOf(word.back(), wrappers))
        word = word.sliced(1, word.size() - 2).trimmed();
    return word;
}

bool startsWithArticle(QStringView text)
{
    const qsizetype length = firstOf(text, u" ");
    return length < text.size() && isWordFor(u"article", text.first(length));
}

bool isTextCell(QStringView cell)
{
    return (cell.size() != 2 || !isOneOf(cell[1], u".)")) && !isFigure(cell) &&
           std::ranges::any_of(cell, [](QChar each) { return each.isLetter(); });
}

} // namespace wordhall
