#include "formats/judge/header.h"

#include "formats/judge/column_names.h"
#include "formats/judge/columns.h"
#include "formats/judge/marks.h"
#include "formats/text/text_scan.h"

#include <QSet>

#include <algorithm>

namespace wordhall {
namespace {

constexpr size_t examinedRows = 50;

/// How many cells of a possible header are of each kind.
struct HeaderNames {
    int count = 0;
    int known = 0;
    int sure = 0;
    int brief = 0;
    int capitalised = 0;
    /// As "Week 2" or "Hard" above a column of words.
    int groups = 0;
    bool namesWords = false;
    /// "question,Frage" is a word with its translation: a header names different things.
    QSet<std::pair<int, QString>> meanings;

    explicit HeaderNames(const Table::Cells& cells)
    {
        for (const auto& [column, text] :
             std::span(cells).first(std::min<qsizetype>(cells.size(), 64))) {
            const bool isBrief = spacedWordCount(text) <= 2;
            const std::optional<ColumnName> name = columnNamed(text);
            ++count;
            brief += isBrief;
            namesWords |= isWordFor(u"word", text);
            capitalised += startsWithCapital(text) || text == u"#";
            groups += name && isBrief &&
                      (isAsciiDigit(text.back()) || difficultyNamedBy(text) != Difficulty::Unset);
            if (!name || (!isBrief && !startsWithCapital(text)))
                continue;
            ++known;
            sure += name->isSure;
            meanings.insert({int(name->role), name->language});
        }
    }
};

/// 2 or more for words that all but prove a title, 1 for a word that a phrase may hold as well.
qsizetype titleWeight(QStringView text)
{
    return 2 * wordsFor(u"title", text) + wordsFor(u"maybeTitle", text);
}

} // namespace

bool namesColumns(const Table::Cells& cells)
{
    const HeaderNames names(cells);
    return names.meanings.size() > 1 && names.known == names.count && names.brief == names.count &&
           (names.sure > 0 || names.capitalised == names.count);
}

bool startsWithHeader(std::span<const Block> rows)
{
    const Block& top = rows.front();
    const HeaderNames names(top.cells);
    if (top.isRuledOff || names.count < 2 ||
        std::ranges::any_of(top.cells, isFigure, &Table::Cell::text))
        return top.isRuledOff;
    if ((names.meanings.size() > 1 && (names.known * 2 > names.count || names.sure > 1)) ||
        (names.groups == names.count && rows.size() > 1 && rows[1].cells != top.cells))
        return true;
    int rowsBelow = 0;
    bool overFigures = false;
    bool overProse = false;
    bool overSmallLetters = false;
    bool overCapitals = false;
    for (const ColumnProfile& below :
         profileColumns(rows.subspan(1, std::min(rows.size() - 1, examinedRows)))) {
        rowsBelow = std::max(rowsBelow, below.filled);
        if (const QStringView cell = top.cell(below.column); !cell.isEmpty()) {
            const bool isSmall = below.capitalised * 10 <= below.filled;
            overFigures |= below.texts * 10 <= below.filled;
            overProse |= below.wordsPerCell() >= 3 && !cell.contains(u' ');
            overSmallLetters |= below.isText() && isSmall && startsWithCapital(cell);
            overCapitals |= !isSmall && below.wordsPerCell() < 3;
        }
    }
    if (overFigures || names.brief * 3 < names.count * 2 || rowsBelow == 0)
        return overFigures;
    if (names.capitalised < names.count)
        return names.sure > 0 && (overProse || (names.count > 2 && names.namesWords));
    return names.sure > 0 || (names.known > 0 ? overProse || (overSmallLetters && rowsBelow > 1)
                                              : rowsBelow > 2 && overSmallLetters && !overCapitals);
}

bool isFormLine(QStringView line)
{
    line = withoutSurrounding(line, u" \t,;\"");
    const QStringView label = line.first(firstOf(line, u":"));
    const bool isField =
        label.size() < line.size() && startsWithCapital(label) &&
        (line.contains(u"__") || std::ranges::any_of(line, isAsciiDigit) ||
         titleWeight(line.left(100)) > 1 || startsWithCapital(line.sliced(label.size()))) &&
        isWordFor(u"formField", label);
    return isField || (label.size() + 1 == line.size() && firstOf(line, u"\t|") == line.size()) ||
           line.startsWith(u"==") || line.startsWith(u"--") || line.startsWith(u"***");
}

FirstRow judgeFirstRow(std::span<const Block> rows)
{
    constexpr qsizetype longestTitle = 300;
    const Block& first = rows.front();
    const std::span<const Block> below = rows.subspan(1, std::min(rows.size() - 1, examinedRows));
    const QStringView text = cellContent(withoutSurrounding(first.text, u" \t,;"));
    if (below.empty() || text.isEmpty() || text.size() > longestTitle ||
        withoutMarks(text, {true, false}).hadMarker)
        return FirstRow::Entry;
    const auto mostly = [&below](auto fits) {
        return size_t(std::ranges::count_if(below, fits)) * 2 > below.size();
    };
    const bool hasDigit = std::ranges::any_of(text, isAsciiDigit);
    const bool overRows = mostly([](const Block& row) { return row.cells.size() > 1; });
    const bool overFigures =
        mostly([](const Block& row) { return std::ranges::any_of(row.text, isAsciiDigit); });
    const bool isCapitalised = startsWithCapital(text);
    const bool standsOut = isCapitalised && !mostly([](const Block& row) {
                               return startsWithCapital(row.cells.value(0).text);
                           });
    const bool isSetOff =
        below.size() > 1 && below.front().line > first.line + 1 &&
        size_t(below.back().line - below.front().line) * 4 <= (below.size() - 1) * 5;
    const qsizetype words = spacedWordCount(text);
    const qsizetype weight = titleWeight(text);
    if (firstOf(text, u"\t,;|:=(") < text.size() || text.contains(u" - ")) {
        // Only what stands before the separator would become a word, so only that can be a label.
        const QStringView head =
            text.first(std::min(firstOf(text, u"\t,;|:=("), firstOf(text, u"-–")));
        const bool isLabel = titleWeight(head) > 0 || std::ranges::any_of(head, isAsciiDigit);
        const bool differs =
            !overRows || (head.trimmed().contains(u' ') && (isSetOff || standsOut));
        return isCapitalised && differs && (isLabel || (isSetOff && first.cells.size() < 3))
                   ? FirstRow::Title
                   : FirstRow::Entry;
    }
    if (words == 1 && isWordFor(u"word", text))
        return standsOut || isSetOff || overFigures ? FirstRow::Title : FirstRow::DoubtfulEntry;
    if (words == 1)
        return isSetOff && standsOut && below.size() > 2                ? FirstRow::Title
               : isCapitalised && (isSetOff || (standsOut && overRows)) ? FirstRow::DoubtfulEntry
                                                                        : FirstRow::Entry;
    const bool isUnlike = first.cells.size() == 1;
    if ((isCapitalised && isSetOff) || (weight >= 2 && (isCapitalised || isUnlike || isSetOff)) ||
        (hasDigit && !overFigures && (isUnlike || weight > 0)) ||
        (standsOut && isUnlike && (words > 3 || overRows || (weight > 0 && words > 2))))
        return FirstRow::Title;
    return standsOut || (isSetOff && isUnlike) ? FirstRow::DoubtfulEntry : FirstRow::Entry;
}

} // namespace wordhall
