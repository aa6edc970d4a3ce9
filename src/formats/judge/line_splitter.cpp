#include "formats/judge/dialect.h"
#include "formats/text/text_scan.h"

#include <algorithm>

namespace wordhall {
namespace {

/// As in "tooth (pl. teeth)", where the bracket holds no clue.
bool isGrammarNote(QStringView note)
{
    return note.startsWith(u'-') ||
           isKeyword(note.first(firstOf(note, u" .:)")),
                     u"pl plur plural sg sing singular n v adj adv m f pt pp");
}

Cut cutAt(QStringView line, qsizetype at)
{
    const QStringView after = line.sliced(at + 1);
    const bool followsSpace = at > 0 && line[at - 1] == u' ';
    const qsizetype arrow = after.startsWith(u'>') || after.startsWith(u'-') ? 2 : 1;
    switch (line[at].unicode()) {
    case u'\t':
        return {at, 1, Separator::Tab};
    case u',':
        return {at, 1, Separator::Comma};
    case u';':
        return {at, 1, Separator::Semicolon};
    case u'|':
        return {at, 1, Separator::Bar};
    case u':':
        return after.startsWith(u"//") ? Cut() : Cut{at, 1, Separator::Colon};
    case u'=':
        return {at, arrow, Separator::Equals};
    case u'—':
    case u'→':
        return {at, 1, Separator::Dash};
    case u'-':
    case u'–':
        // "die Katze, -n" names an ending.
        return after.startsWith(u' ') || (followsSpace && !line.first(at).endsWith(u", "))
                   ? Cut{at, arrow, Separator::Dash}
                   : Cut();
    case u'(':
        return followsSpace && (line.endsWith(u')') || firstOf(line.left(at), u" ") == at - 1) &&
                       !isGrammarNote(after)
                   ? Cut{at, 1, Separator::Bracket}
                   : Cut();
    default:
        return {};
    }
}

void addCell(Block& block, int column, QStringView cell)
{
    cell = cell.trimmed();
    if (isQuoted(cell)) {
        cell = cellContent(cell);
        if (cell.contains(u"\"\""))
            cell = block.own(cell.toString().replace("\"\"", "\""));
    } else if (cell.size() > 2 && cell.front() == u'\'' &&
               cell.indexOf(u'\'', 1) == cell.size() - 1) {
        cell = cell.sliced(1).chopped(1);
    }
    if (!cell.isEmpty())
        block.cells.append({column, cell});
}

/// Without empty cells, a cell of figures or a comment.
QStringView entryOfLine(QStringView line)
{
    line = withoutSurrounding(line, u" \t,;|");
    line = line.left(line.indexOf(u" # "));
    line = line.left(line.indexOf(u" // "));
    const Cut cut = firstCut(line, Separator::None);
    return cut.at > 0 && cut.separator <= Separator::Bar && !isTextCell(line.sliced(cut.at))
               ? line.first(cut.at)
               : line;
}

void splitOnce(Block& block, QStringView line, const Dialect& dialect)
{
    Cut cut = firstCut(line, dialect.separator, dialect.signs);
    if (dialect.separator == Separator::Space &&
        (spacedHeadLength(line) > 0 || firstOf(line, u"\t,;|:=") > firstOf(line, u" ")))
        cut = {spacedHeadLength(line) > 0 ? spacedHeadLength(line) : line.indexOf(u' '), 1};
    // People who type a list do not keep to one separator.
    if (cut.at < 0)
        cut = firstCut(line, Separator::None);
    if (cut.at < 0)
        return addCell(block, 0, line);
    QStringView clue = withoutSurrounding(line.sliced(cut.at + cut.length), u" \t\n,;");
    if (cut.separator == Separator::Bracket)
        clue = clue.indexOf(u')') == clue.size() - 1 ? clue.chopped(1) : line.sliced(cut.at);
    addCell(block, 0, unwrappedWord(line.first(cut.at)));
    addCell(block, 1,
            cut.separator == Separator::None ? unwrappedWord(withoutLeading(clue, u" -–—:="))
                                             : clue);
}

void splitItems(Block& block, QStringView line, const Dialect& dialect)
{
    constexpr qsizetype longestAside = 40;
    constexpr qsizetype longestPhrase = 4;
    // The full stop of "cat, dog, fish." ends the list.
    if (line.endsWith(u'.') && !line.right(6).chopped(1).contains(u'.'))
        line.chop(1);
    const QStringView dividers =
        dialect.separator == Separator::Space ? u" \t\n,;|\"" : u"\t\n,;|(";
    for (qsizetype end = 0; !line.isEmpty();) {
        end += firstOf(line.sliced(end), dividers);
        if (end < line.size() && line[end] == u'(') {
            end += std::max<qsizetype>(line.mid(end, longestAside).indexOf(u')'), 1);
            continue;
        }
        QStringView item =
            withoutSurrounding(withoutMarks(line.first(end), dialect.marks).text, u"[] \"“”„«»");
        line = line.mid(std::exchange(end, 0) + 1);
        if (line.isEmpty() && !block.cells.isEmpty() &&
            (item.startsWith(u"and ") || item.startsWith(u"or ")))
            item = item.sliced(item.indexOf(u' ') + 1);
        if (spacedWordCount(item.first(firstOf(item, u"("))) > longestPhrase ||
            item.contains(u"  "))
            splitItems(block, item, {.separator = Separator::Space, .marks = dialect.marks});
        else if (!isFiller(item) &&
                 !(isFigure(item) && (dialect.marks.figures || isOneOf(item.back(), u".)"))))
            block.cells.append({int(block.cells.size()), unwrappedWord(item)});
    }
}

void splitColumns(Block& block, QStringView line, const Dialect& dialect)
{
    if (dialect.separator == Separator::Bar && line.trimmed().startsWith(u'|'))
        line = line.trimmed().sliced(1);
    QVarLengthArray<QStringView, 8> pieces;
    for (Cut cut{0}; cut.at >= 0 && pieces.size() < Table::mostColumns;
         line = line.sliced(std::max<qsizetype>(cut.at + cut.length, 0))) {
        cut = firstCut(line, dialect.separator, dialect.signs);
        const QStringView piece = cut.at < 0 ? line : line.first(cut.at);
        if (!dialect.joinsGaps || !piece.trimmed().isEmpty())
            pieces.append(piece);
    }
    int column = 0;
    for (qsizetype at = 0; at < pieces.size(); ++column) {
        QStringView cell = pieces[at++];
        // In a row with the usual number of cells, a space is only a slip, unless it follows prose.
        const auto goesOn = [&](QStringView piece) {
            return dialect.tightCells > 0 && piece.startsWith(u' ') && !piece.trimmed().isEmpty() &&
                   !isQuoted(piece.trimmed()) && !isQuoted(cell) && isTextCell(cell) &&
                   (pieces.size() != dialect.tightCells ||
                    (column > 0 && cell.trimmed().contains(u' ')));
        };
        while (at < pieces.size() && (column + 1 == dialect.width || goesOn(pieces[at])))
            cell = QStringView(cell.begin(), pieces[at++].end());
        addCell(block, column, cell);
    }
}

} // namespace

Cut firstCut(QStringView line, Separator wanted, QStringView signs)
{
    if (!signs.isEmpty())
        return {line.indexOf(signs), signs.size(), Separator::Tab};
    qsizetype at = line.size() - withoutLeading(line, u" ").size();
    if (at < line.size() && line[at] == u'"') {
        const qsizetype closing = at + closingQuote(line.sliced(at));
        const QStringView after = withoutLeading(line.sliced(closing + 1), u" ");
        at = closing > at && (after.isEmpty() || !after.front().isLetter()) ? closing : at;
    }
    for (; at < line.size(); ++at) {
        const Cut cut = isAsciiLetter(line[at]) ? Cut() : cutAt(line, at);
        if (cut.at >= 0 && (cut.separator == wanted || (wanted == Separator::None && at > 0)))
            return cut;
    }
    return {};
}

bool isGlossed(QStringView line)
{
    const Separator first = firstCut(line, Separator::None).separator;
    return first == Separator::Dash || first == Separator::Equals;
}

qsizetype spacedHeadLength(QStringView line)
{
    // Markdown's "**cat** a pet".
    if (const qsizetype bold = line.startsWith(u"**") ? line.indexOf(u"** ") : -1;
        bold > 0 && firstCut(line.mid(bold, 5), Separator::None).at < 0)
        return bold + 2;
    const auto isSmall = [](QChar each) { return each.isLower(); };
    const qsizetype firstSmall = std::ranges::find_if(line, isSmall) - line.begin();
    const qsizetype capitals =
        firstSmall < line.size() ? line.first(firstSmall).lastIndexOf(u' ') : 0;
    const qsizetype gap = line.indexOf(u"  ");
    const qsizetype space = firstOf(line, u" ");
    qsizetype length = startsWithArticle(line.mid(space + 1)) ? space : 0;
    if (gap > 0 && !line.sliced(gap).trimmed().contains(u"  "))
        length = gap;
    if (capitals > 1 && line[0].isUpper() && line[1].isUpper())
        length = line.first(capitals).endsWith(u" A") ? capitals - 2 : capitals;
    const Cut cut = firstCut(line.first(std::min(length + 2, line.size())), Separator::None);
    return cut.at < 0 ? length : 0;
}

void splitIntoCells(Block& block, const Dialect& dialect)
{
    if (block.kind == BlockKind::Row)
        return;
    block.cells.clear();
    if (block.isBareWord || !block.isContent())
        return block.cells.append({0, block.text});
    QStringView line = block.text;
    // A spreadsheet quotes a whole line that was typed into one cell.
    if (const QStringView cell = withoutSurrounding(line, u" \t,;");
        isQuoted(cell) && dialect.tightCells == 0 && dialect.separator != Separator::Tab)
        line = cellContent(cell);
    const BareText bare = withoutMarks(line, dialect.marks);
    block.kind = bare.hadMarker ? BlockKind::Item : block.kind;
    if (dialect.holdsItems)
        splitItems(block, bare.text, dialect);
    else if (dialect.width == 2 || (dialect.hasSomeClues && isGlossed(bare.text)))
        splitOnce(block, bare.text, dialect);
    else if (dialect.separator != Separator::None)
        splitColumns(block, bare.hadMarker ? bare.text : line, dialect);
    else
        addCell(block, 0, entryOfLine(bare.text));
}

} // namespace wordhall
