#include "formats/lists/part_headings.h"

#include "formats/messages.h"
#include "formats/text/text_scan.h"

namespace wordhall {
namespace {

constexpr qsizetype longestHeading = 60;

Difficulty difficultyOfWord(QStringView word)
{
    if (isKeyword(word, u"easy easier easiest simple beginner leicht leichte leichteste einfach "
                        u"einfache facile faciles fácil fáciles facil"))
        return Difficulty::Easy;
    if (isKeyword(word, u"medium middle moderate intermediate normal mittel mittlere mittelschwer "
                        u"mittelschwere moyen moyens moyenne intermédiaire intermédiaires medio "
                        u"media medias medianas intermedio intermedias"))
        return Difficulty::Medium;
    if (isKeyword(word, u"hard harder hardest difficult advanced schwer schwere schwerste "
                        u"schwersten schwierig schwierige difficile difficiles difícil difíciles "
                        u"dificil dificiles"))
        return Difficulty::Hard;
    return Difficulty::Unset;
}

bool isHeadingFiller(QStringView word)
{
    return isKeyword(word, u"word words level part list section difficulty the most very wörter "
                           u"worte stufe teil die sehr mots niveau partie les plus très palabras "
                           u"nivel parte las más muy");
}

} // namespace

Difficulty difficultyNamedBy(QStringView text)
{
    if (text.size() > longestHeading)
        return Difficulty::Unset;
    Difficulty named = Difficulty::Unset;
    for (const QStringView word : letterRuns(text)) {
        if (isHeadingFiller(word))
            continue;
        if (named != Difficulty::Unset)
            return Difficulty::Unset;
        named = difficultyOfWord(word);
        if (named == Difficulty::Unset)
            return named;
    }
    return named;
}

EntryGroup groupNamedBy(QStringView heading)
{
    const Difficulty difficulty = difficultyNamedBy(heading);
    return {difficulty, difficulty == Difficulty::Unset ? titleFrom(heading) : QString()};
}

PartHeading headingOf(QStringView part, bool followsDivider)
{
    const QStringView text = withoutLeading(part, u" \t\n,;\"");
    const qsizetype start = part.size() - text.size();
    const bool isOnDividerLine = followsDivider && !part.first(start).contains(u'\n');
    const QStringView window = text.left(longestHeading + 1);
    const QStringView line = window.first(firstOf(window, u"\n"));

    if (const Difficulty named = difficultyNamedBy(line); named != Difficulty::Unset) {
        const bool isPlainHeading =
            line.contains(u':') || line.contains(u"words", Qt::CaseInsensitive);
        return {named, start + line.size(), isOnDividerLine || isPlainHeading};
    }
    // "# Easy: cat dog" and "# easy cat dog" go on with words. Below a divider, "hard: not soft"
    // is a word with its clue.
    const qsizetype colon = firstOf(line, u":");
    if (const Difficulty named = difficultyNamedBy(line.first(colon)); named != Difficulty::Unset)
        return {named, start + colon + 1, isOnDividerLine};
    const qsizetype firstWordEnd = firstOf(line, u" ");
    return {difficultyOfWord(line.first(firstWordEnd)), start + firstWordEnd, false};
}

} // namespace wordhall
