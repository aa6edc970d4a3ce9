#include "formats/judge/dialect.h"

#include "formats/judge/header.h"
#include "formats/text/text_scan.h"

#include <QMap>
#include <QRegularExpression>

#include <algorithm>

namespace wordhall {
namespace {

using Lines = QList<QStringView>;

/// The commonest of some values, and how often it came.
template <typename Value>
std::pair<Value, int> commonest(const QMap<Value, int>& counts)
{
    const auto most = std::max_element(counts.begin(), counts.end());
    return most == counts.end() ? std::pair(Value(), 0) : std::pair(most.key(), *most);
}

/// Signs that nearly every line has between two texts, as "///" or "~".
QString sharedSigns(const Lines& lines)
{
    static const QRegularExpression signs(QStringLiteral(
        "^[^\\t]*?[\\p{L}\\p{M})] ?(//+|::+|~+|@+|\\*\\*\\*+|>>+|\\\\+|\\|\\|+) ?[\\p{L}(]"));
    QMap<QString, int> counts;
    for (const QStringView line : lines)
        ++counts[signs.match(line.toString()).captured(1)];
    const auto [shared, count] = commonest(counts);
    return count > 1 && count * 5 >= lines.size() * 4 ? shared : QString();
}

bool isTightAt(QStringView line, const Cut& cut)
{
    return cut.separator <= Separator::Bar && !line.sliced(cut.at + 1).startsWith(u' ');
}

/// Each line votes for the separators that it has: most for its first, and for what only programs
/// write.
Separator sharedSeparator(const Lines& lines)
{
    QMap<Separator, int> votes;
    QMap<Separator, int> holders;
    for (const QStringView line : lines) {
        const Separator first = firstCut(line, Separator::None).separator;
        const bool isExclamation =
            startsWithCapital(line) && isOneOf(line.back(), u"!?") && spacedWordCount(line) <= 4;
        for (int each = int(Separator::Tab); each < int(Separator::Space); ++each) {
            const Cut cut = firstCut(line, Separator(each));
            if (cut.at < 0 || withoutLeading(line.sliced(cut.at), u",;| \t").isEmpty())
                continue;
            const bool isTight = isTightAt(line, cut) || cut.separator == Separator::Bar;
            if (cut.separator == Separator::Comma && !isTight &&
                (isExclamation || line.sliced(cut.at).startsWith(u", -")))
                continue;
            ++holders[cut.separator];
            votes[cut.separator] += (cut.separator == Separator::Bracket ? 2 : 4) +
                                    3 * int(cut.separator == first) + 4 * int(isTight) +
                                    4 * int(cut.separator == Separator::Semicolon && isTight) +
                                    12 * int(cut.separator == Separator::Tab);
        }
    }
    const Separator shared = commonest(votes).first;
    const qsizetype spaced = std::ranges::count_if(lines, [](QStringView line) {
        return spacedHeadLength(line) > 0 && (spacedWordCount(line) > 2 || line.startsWith(u"**"));
    });
    if (spaced * 2 > lines.size() &&
        (shared > Separator::Bar || shared == Separator::None || spaced >= holders[shared]) &&
        shared != Separator::Tab && (shared <= Separator::Comma || spaced > holders[shared]))
        return Separator::Space;
    return holders[shared] * 5 >= lines.size() ? shared : Separator::None;
}

Blocks rowsAt(const Lines& lines, const Dialect& dialect)
{
    Blocks rows;
    for (const QStringView line : lines)
        splitIntoCells(rows.emplace_back(Block{.text = line}), dialect);
    rows.removeIf([](const Block& row) { return row.cells.size() < 2; });
    return rows;
}

/// Commas that a person typed stand inside a clue, between columns or between entries.
void judgeTypedCommas(Dialect& dialect, const Lines& lines)
{
    const Blocks rows = rowsAt(lines, dialect);
    int sure = 0;
    int likely = 0;
    int lists = 0;
    int pairs = 0;
    for (const Block& row : rows) {
        const QStringView second = row.cells[1].text;
        const qsizetype tailWords =
            spacedWordCount(row.text.sliced(firstCut(row.text, dialect.separator).at + 1));
        const qsizetype tailCells =
            row.cells.size() - 1 +
            row.text.count(dialect.separator == Separator::Comma ? u';' : u',');
        const bool isProse = startsWithArticle(second) || (tailWords > 2 * tailCells) ||
                             (spacedWordCount(second) > 2 && tailCells < 3);
        ++(isProse && tailCells < 8 ? sure
           : tailCells > 1          ? lists
           : tailWords > 1          ? likely
                                    : pairs);
    }
    const int clues = sure + likely;
    const bool isTranslated =
        dialect.separator == Separator::Semicolon && pairs > 2 && lists * 2 < pairs + clues;
    if (!rows.isEmpty() && namesColumns(rows.first().cells)) {
        dialect.width = int(rows.first().cells.size());
    } else if (isTranslated ||
               (clues + sure > lists && (clues * 3 >= pairs || (sure > 0 && lists == 0)))) {
        dialect.width = 2;
        if (sure * 3 < rows.size() || lists >= clues)
            dialect.rival = Layout::Words;
    } else {
        dialect.holdsItems = true;
        if (clues > 0 || (pairs > 1 && lists == 0))
            dialect.rival = Layout::Clues;
    }
}

void judgeColumnsOfText(Dialect& dialect, const Lines& lines)
{
    qsizetype holders = 0;
    qsizetype tight = 0;
    for (const QStringView line : lines) {
        const Cut cut = firstCut(line, dialect.separator);
        holders += cut.at >= 0;
        tight += cut.at >= 0 && isTightAt(line, cut);
    }
    const bool isPunctuation =
        dialect.separator == Separator::Comma || dialect.separator == Separator::Semicolon;
    if (isPunctuation && tight * 2 <= holders)
        return judgeTypedCommas(dialect, lines);
    QMap<int, int> widths;
    QMap<int, int> fillings;
    const Blocks rows = rowsAt(lines, dialect);
    if (rows.isEmpty())
        dialect.separator = Separator::None;
    for (const Block& row : rows) {
        widths[row.cells.back().column + 1] += int(!isPunctuation || !row.text.contains(u", "));
        ++fillings[int(row.cells.size())];
    }
    const auto [width, even] = commonest(widths);
    const int evenlyFilled = commonest(fillings).second;
    dialect.tightCells = isPunctuation ? std::max(width, 1) : 0;
    dialect.joinsGaps = dialect.separator == Separator::Tab && evenlyFilled > even &&
                        evenlyFilled * 10 >= rows.size() * 9;
    // One line of single words is no table.
    dialect.holdsItems = isPunctuation && lines.size() == 1 &&
                         spacedWordCount(lines.first()) <= width / 2 + 1 && !rows.isEmpty() &&
                         !namesColumns(rows.first().cells) && !lines.first().contains(u'"');
}

/// With no separator, spaces stand between entries or inside them.
void judgeSpaces(Dialect& dialect, const Lines& lines)
{
    const auto wordsOf = [](QStringView line) {
        const bool isOne = unwrappedWord(line).size() < line.size() ||
                           isOneOf(line.back(), u"!?)") ||
                           (line.endsWith(u'.') && startsWithCapital(line)) ||
                           line.contains(u" OR ") || line.contains(u" // ");
        return isOne ? 1 : spacedWordCount(line);
    };
    const qsizetype singles =
        std::ranges::count_if(lines, [&](QStringView line) { return wordsOf(line) == 1; });
    const qsizetype twos =
        std::ranges::count_if(lines, [&](QStringView line) { return wordsOf(line) == 2; });
    const qsizetype runs =
        std::ranges::count_if(lines, [&](QStringView line) { return wordsOf(line) > 3; });
    const qsizetype families = std::ranges::count_if(lines, [](QStringView line) {
        return line.mid(firstOf(line, u" ") + 1).startsWith(line.left(3));
    });
    const qsizetype all = lines.size();
    // Rows of words are about equally long, but names and phrases are not.
    const bool areUneven =
        singles > 1 && singles * 5 >= all && runs * 4 <= all && families * 4 < all - singles;
    if (singles * 2 > all || (singles * 2 == all && runs == 0) || areUneven) {
        if (singles * 2 <= all || runs * 10 > all)
            dialect.rival = Layout::Words;
        return;
    }
    dialect.separator = Separator::Space;
    dialect.holdsItems = true;
    if (twos * 2 >= all - singles)
        dialect.rival = Layout::Lines;
}

void obeyLayout(Dialect& dialect, const ReadOptions& options)
{
    const bool isTable =
        !dialect.holdsItems && dialect.width != 2 && dialect.separator != Separator::None;
    const bool hasColumns = !options.choices.columns.isEmpty();
    if (isTable || (!options.layout && !hasColumns))
        return;
    const bool isSpaced =
        dialect.separator == Separator::None || dialect.separator > Separator::Bar;
    const bool wantsCells =
        hasColumns ? options.choices.columns.size() > 1 : options.layout == Layout::Clues;
    dialect.width = wantsCells && (isSpaced || !hasColumns || dialect.width == 2)
                        ? std::max(2, isSpaced ? 0 : int(options.choices.columns.size()))
                        : 0;
    dialect.holdsItems = !hasColumns && options.layout == Layout::Words;
    if (!wantsCells && !dialect.holdsItems)
        dialect.separator = Separator::None;
    else if (dialect.separator == Separator::None ? hasColumns || dialect.holdsItems
                                                  : isSpaced && dialect.holdsItems)
        dialect.separator = Separator::Space;
}

} // namespace

Dialect judgeDialect(const Blocks& sample, const ReadOptions& options)
{
    constexpr qsizetype examinedLength = 2048;
    constexpr qsizetype examinedLines = 400;
    Lines lines;
    qsizetype marked = 0;
    qsizetype figured = 0;
    qsizetype items = 0;
    for (const Block& block : sample) {
        if (!block.isContent() || block.kind == BlockKind::Row || lines.size() == examinedLines ||
            isFormLine(block.text))
            continue;
        const QStringView cell = withoutSurrounding(block.text, u" \t,;");
        const BareText bare = withoutMarks(
            (isQuoted(cell) ? cellContent(cell) : block.text).left(examinedLength), {true, true});
        marked += bare.hadMarker;
        figured += bare.hadFigure;
        items += block.kind == BlockKind::Item ||
                 (bare.hadMarker && spacedWordCount(bare.text) < 3) || bare.hadFigure;
        if (!bare.text.isEmpty())
            lines += bare.text;
    }
    const auto isUsual = [&lines](qsizetype count) {
        return count > 1 && count * 2 > lines.size();
    };
    const ReadChoices& choices = options.choices;
    Dialect dialect{.marks = {isUsual(marked), isUsual(figured)}};
    if (!choices.separator && std::ranges::all_of(sample, &Block::isBareWord) && !options.layout &&
        choices.ownSeparator.isEmpty())
        return dialect;
    dialect.signs = choices.separator || !choices.ownSeparator.isEmpty() ? choices.ownSeparator
                                                                         : sharedSigns(lines);
    dialect.separator = !dialect.signs.isEmpty() ? Separator::Tab
                        : choices.separator      ? *choices.separator
                                                 : sharedSeparator(lines);
    if (dialect.separator > Separator::Bar) {
        dialect.width = 2;
        const auto isSetOff = [](QStringView line) {
            return line.size() > 1 &&
                   (line[1].isUpper() || line[1] == u'*' || line.contains(u"  "));
        };
        if (dialect.separator == Separator::Space &&
            std::ranges::count_if(lines, isSetOff) * 2 <= lines.size())
            dialect.rival = Layout::Words;
    } else if (dialect.separator != Separator::None && dialect.signs.isEmpty()) {
        judgeColumnsOfText(dialect, lines);
        dialect.holdsItems = dialect.holdsItems && !choices.separator;
    } else if (dialect.separator == Separator::None && !choices.separator && !lines.isEmpty()) {
        judgeSpaces(dialect, lines);
    }
    // Mere spaces do not divide the items of a list.
    const bool isGuessedAtSpaces = dialect.separator == Separator::Space &&
                                   (dialect.rival || (dialect.holdsItems && lines.size() > 1));
    if (items * 2 > lines.size() && !choices.separator &&
        (isGuessedAtSpaces || dialect.separator == Separator::None))
        dialect = {.marks = dialect.marks};
    if (dialect.separator == Separator::None && !choices.separator && !options.layout)
        dialect.hasSomeClues = std::ranges::count_if(lines, isGlossed) > 1;
    obeyLayout(dialect, options);
    return dialect;
}

} // namespace wordhall
