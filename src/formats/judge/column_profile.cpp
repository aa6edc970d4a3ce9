#include "formats/entries/entry_spelling.h"
#include "formats/judge/column_names.h"
#include "formats/judge/columns.h"
#include "formats/judge/marks.h"
#include "formats/text/text_scan.h"

#include <QSet>

namespace wordhall {
namespace {

bool isAside(QStringView cell)
{
    const qsizetype dot = cell.lastIndexOf(u'.');
    const bool isFile =
        dot > 0 && isKeyword(cell.sliced(dot + 1), u"png jpg jpeg gif svg webp mp3 ogg wav");
    const bool isSound =
        (cell.size() > 2 && isOneOf(cell.front(), u"/[") && isOneOf(cell.back(), u"/]")) ||
        firstOf(cell, u"ˈəɪʊː") < cell.size();
    return isFile || isSound || cell.contains(u"://") ||
           isWordFor(u"grammar", withoutSurrounding(cell, u"(). "));
}

void countText(ColumnProfile& profile, QStringView cell)
{
    constexpr qsizetype mostEntryWords = 4;
    const bool isList = cell.count(u'\n') > 1 && cell.count(u' ') <= cell.count(u'\n');
    const BareText bare = withoutMarks(isList ? cell.first(firstOf(cell, u"\n")) : cell);
    const QStringView text = unwrappedWord(bare.text);
    const QStringList forms = formsInNotation(text) + answersInNotation(text.toString(), false);
    const QStringView form = forms.isEmpty() ? text : QStringView(forms.first());
    const qsizetype words = spacedWordCount(form);
    const bool isQuestion = cell.endsWith(u'?') || text.contains(u"__");
    ++profile.texts;
    profile.words += int(words);
    profile.entries += words <= mostEntryWords && !isQuestion && !spellingFault(form);
    profile.capitalised += startsWithCapital(text);
    profile.lists += bare.hadMarker || isList;
    profile.questions += isQuestion;
    profile.definitions +=
        words > 2 && (startsWithArticle(text) || text.endsWith(u'.') ||
                      isKeyword(text.first(firstOf(text, u" ")), u"it you something someone"));
    profile.difficulties += difficultyNamedBy(text) != Difficulty::Unset;
    profile.asides += isAside(cell);
}

} // namespace

QList<ColumnProfile> profileColumns(std::span<const Block> rows)
{
    constexpr qsizetype mostColumns = 64;
    constexpr qsizetype examinedLength = 600;
    QMap<int, ColumnProfile> profiles;
    QMap<int, QSet<QStringView>> seen;
    for (const Block& row : rows) {
        for (const auto& [column, text] :
             std::span(row.cells).first(std::min(row.cells.size(), mostColumns))) {
            ColumnProfile& profile = profiles[column];
            profile.column = column;
            ++profile.filled;
            profile.distinct = int((seen[column] << text).size());
            if (isTextCell(text))
                countText(profile, text.left(examinedLength));
        }
    }
    return profiles.values();
}

} // namespace wordhall
