#include "formats/tables/column_profile.h"

#include "core/limits.h"
#include "formats/lists/entry_spelling.h"
#include "formats/lists/line_shape.h"
#include "formats/lists/part_headings.h"
#include "formats/text/text_scan.h"

#include <QMap>
#include <QSet>

#include <algorithm>

namespace wordhall {
namespace {

bool isAside(QStringView cell)
{
    constexpr QStringView grammar =
        u"noun nouns verb verbs adjective adverb pronoun preposition conjunction interjection "
        u"determiner n v adj adv prep conj pron m f nm nf nomen substantiv adjektiv nom verbe "
        u"adjectif adverbe sustantivo verbo adjetivo adverbio der die das le la les el los las "
        u"true false yes no x";
    if (isKeyword(withoutSurrounding(cell, u"(). "), grammar) || cell.contains(u"://"))
        return true;
    const qsizetype dot = cell.lastIndexOf(u'.');
    if (dot > 0 && isKeyword(cell.sliced(dot + 1), u"png jpg jpeg gif svg webp mp3 ogg wav"))
        return true;
    return (cell.size() > 2 && cell.startsWith(u'/') && cell.endsWith(u'/')) ||
           (cell.startsWith(u'[') && cell.endsWith(u']')) || cell.contains(u'ˈ');
}

void countTextCell(ColumnProfile& profile, QStringView cell)
{
    constexpr qsizetype mostEntryWords = 4;
    // A document's cell may hold a list of its own, and its first line stands for that.
    const BareLine bare = bareLine(cell.first(firstOf(cell, u"\n")), {});
    const QStringView text = unwrappedWord(bare.text);
    const QStringList forms =
        text.size() > qsizetype(2) * limits::entryLength
            ? QStringList()
            : formsInNotation(text) + answersInNotation(text.toString(), false);
    const QStringView form = forms.isEmpty() ? text : QStringView(forms.first());
    const qsizetype words = spacedWordCount(form);
    const bool isQuestion = cell.endsWith(u'?') || text.contains(u"__");
    ++profile.texts;
    profile.words += int(words);
    profile.entries += words <= mostEntryWords && !isQuestion && !spellingFault(form);
    profile.singleLetters += text.size() == 1;
    profile.capitalised += startsWithCapital(text);
    profile.numbered += bare.hadMarker;
    profile.questions += isQuestion;
    profile.definitions +=
        words > 2 && (startsWithArticle(text) || text.endsWith(u'.') ||
                      isKeyword(text.first(firstOf(text, u" ")), u"it you something someone"));
    profile.difficulties += difficultyNamedBy(text) != Difficulty::Unset;
    profile.asides += isAside(cell);
}

bool usesWord(QStringView sentence, QStringView word)
{
    word = word.first(firstOf(word, u"(/")).trimmed();
    if (word.isEmpty() || spacedWordCount(sentence) < spacedWordCount(word) + 2)
        return false;
    for (qsizetype at = sentence.indexOf(word, 0, Qt::CaseInsensitive); at >= 0;
         at = sentence.indexOf(word, at + 1, Qt::CaseInsensitive)) {
        // A longer word may take an ending, as "jump" does in "He jumped".
        const qsizetype end = at + word.size();
        if ((at == 0 || !sentence[at - 1].isLetter()) &&
            (word.size() > 3 || end >= sentence.size() || !sentence[end].isLetter()))
            return true;
    }
    return false;
}

} // namespace

bool isTextCell(QStringView cell)
{
    if (cell.size() == 2 && isOneOf(cell[1], u".)"))
        return false;
    return !isFigure(cell) &&
           std::any_of(cell.begin(), cell.end(), [](QChar each) { return each.isLetter(); });
}

QList<ColumnProfile> profileColumns(const Table& table, int firstRow, int mostRows)
{
    constexpr int mostCells = 50000;
    constexpr qsizetype examinedLength = 600;
    QMap<int, ColumnProfile> profiles;
    QMap<int, QSet<QStringView>> seen;
    const int end = std::min(table.rowCount(), firstRow + mostRows);
    for (int row = firstRow, cellCount = 0; row < end && cellCount < mostCells; ++row) {
        for (const Table::Cell& cell : table.cells(row)) {
            if (++cellCount > mostCells)
                break;
            const QStringView text = cell.text.left(examinedLength);
            ColumnProfile& profile = profiles[cell.column];
            profile.column = cell.column;
            profile.startsFilled = profile.startsFilled || row == firstRow;
            ++profile.filled;
            profile.distinct = int((seen[cell.column] << text).size());
            profile.figures += isFigure(text);
            profile.smallFigures += text.size() == 1 && isOneOf(text[0], u"123");
            if (isTextCell(text))
                countTextCell(profile, text);
        }
    }
    return profiles.values();
}

bool holdsExamples(const Table& table, int firstRow, int column, int wordColumn)
{
    constexpr int examinedRows = 100;
    int filled = 0;
    int examples = 0;
    for (int row = firstRow; row < std::min(table.rowCount(), firstRow + examinedRows); ++row) {
        const QStringView cell = table.cell(row, column).left(limits::clueLength);
        filled += !cell.isEmpty();
        examples += usesWord(cell, table.cell(row, wordColumn).left(limits::entryLength)) &&
                    isOneOf(cell.back(), u".!?\"”»");
    }
    return examples > 1 && examples * 3 >= filled * 2;
}

} // namespace wordhall
