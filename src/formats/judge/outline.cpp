#include "formats/judge/outline.h"

#include "formats/judge/column_names.h"
#include "formats/judge/dialect.h"
#include "formats/messages.h"
#include "formats/text/text_scan.h"

#include <algorithm>
#include <span>

namespace wordhall {
namespace {

constexpr qsizetype partsInFile = 3;
constexpr qsizetype longestLabel = 40;
constexpr QStringView dividerPadding = u" \t,;\"";

/// The "#" of "#1" and of "C#" is part of its entry.
qsizetype firstDivider(QStringView text)
{
    for (qsizetype at = text.indexOf(u'#'); at >= 0; at = text.indexOf(u'#', at + 1)) {
        const QChar after = at + 1 < text.size() ? text[at + 1] : u' ';
        const bool isSharp = at > 0 && text[at - 1].isUpper() &&
                             (at == 1 || text[at - 2].isSpace()) && !after.isLetter();
        if (!isSharp && !isAsciiDigit(after))
            return at;
    }
    return text.size();
}

/// "Week 2", which cannot be an entry.
bool isNumberedGroup(QStringView label)
{
    const qsizetype space = firstOf(label, u" ");
    return space + 1 < label.size() && label.size() < space + 5 && isAsciiDigit(label[space + 1]) &&
           firstOf(label, u",;\t|") == label.size() &&
           columnNamed(label.first(space)).value_or(ColumnName()).role == ColumnRole::Category;
}

bool isLabelledList(QStringView line)
{
    const QStringView items = line.mid(firstOf(line.left(longestLabel), u":") + 1);
    const qsizetype commas = items.count(u',');
    return line.left(longestLabel).contains(u':') && startsWithCapital(line) && commas > 1 &&
           spacedWordCount(items) * 2 <= (commas + 1) * 3 && !startsWithArticle(items.trimmed());
}

/// Lines that start with "#" are comments if only some of them have words below.
bool areComments(const QList<Part>& parts)
{
    const auto alone = std::ranges::count(parts, 1, &Part::rows);
    return std::ranges::all_of(parts, &Part::opensOnDividerLine) && alone > 0 &&
           alone < parts.size();
}

/// Gives each part the difficulty that its heading names, and the others theirs from the hardest
/// down.
std::optional<ReadRefused> nameParts(std::span<Part> parts)
{
    QList<Difficulty> unclaimed{Difficulty::Hard, Difficulty::Medium, Difficulty::Easy};
    const auto namedByRow = [](const Part& part) { return difficultyNamedBy(part.firstRow); };
    const bool areRowsNames = std::ranges::all_of(unclaimed, [&](Difficulty each) {
        return std::ranges::count(parts, each, namedByRow) == 1;
    });
    const bool areRowsHeadings = std::ranges::all_of(
        parts, [](const Part& part) { return part.opensOnDividerLine && part.rows > 1; });
    for (Part& part : parts) {
        part.headings = int(areRowsNames || areRowsHeadings);
        part.difficulty = areRowsNames ? namedByRow(part) : part.difficulty;
        if (part.difficulty != Difficulty::Unset && !unclaimed.removeOne(part.difficulty))
            return ReadRefused{Formats::tr("An earlier heading names the same difficulty. The file "
                                           "needs one hard, one medium and one easy part."),
                               part.line};
    }
    for (Part& part : parts) {
        if (part.difficulty == Difficulty::Unset)
            part.difficulty = unclaimed.takeFirst();
        if (part.rows == part.headings)
            return emptyPart(part);
    }
    return std::nullopt;
}

} // namespace

std::optional<ReadRefused> Outline::findParts()
{
    if (m_sheet->isLiteral || !m_sheet->roles.isEmpty() ||
        !(m_sheet->text.contains(u'#') || m_sheet->table.holds(u'#')))
        return std::nullopt;
    // Where the lines hold clues, a "#" inside one is just text.
    const Blocks top = sample();
    const bool holdsClues = top.size() >= partsInFile && judgeDialect(top, {}).width > 0;
    const Dividers loosest = m_sheet->isMarkdown ? Dividers::OwnLines
                             : holdsClues        ? Dividers::LineEnds
                                                 : Dividers::Anywhere;
    qsizetype found = 0;
    for (auto dividers = Dividers::OwnLines; dividers <= loosest;
         dividers = Dividers(int(dividers) + 1)) {
        QList<Part> parts = scanParts(dividers);
        const auto isNamed = [](const Part& part) { return part.difficulty != Difficulty::Unset; };
        const bool hasTitle = parts.size() == partsInFile + 1 && parts.first().rows <= 3 &&
                              !isNamed(parts.first()) &&
                              std::ranges::count_if(parts, isNamed) == partsInFile;
        if (found <= 1 && std::ranges::none_of(parts, &Part::opensOnDividerLine))
            found = parts.size();
        if ((parts.size() != partsInFile && !hasTitle) || areComments(parts))
            continue;
        parts.first().headings = parts.first().rows;
        if (const std::optional<ReadRefused> problem =
                nameParts(std::span(parts).last(partsInFile)))
            return problem;
        m_dividers = dividers;
        m_parts = parts;
        return std::nullopt;
    }
    return found > 1 ? std::optional(wrongPartCount(found)) : std::nullopt;
}

QList<Part> Outline::scanParts(Dividers dividers) const
{
    constexpr qsizetype mostParts = 10000;
    Outline outline(*m_sheet);
    outline.m_dividers = dividers;
    QList<Part> parts;
    // The dividers since the last words. Those around a heading, as in a banner, make no parts.
    QList<Part> opened;
    const auto open = [&](bool isAtEdge) {
        const bool hasName = std::ranges::any_of(
            opened, [](const Part& part) { return part.difficulty != Difficulty::Unset; });
        opened.removeIf([&](const Part& part) {
            return (hasName || isAtEdge) && part.difficulty == Difficulty::Unset;
        });
        parts += std::exchange(opened, {});
    };
    Block block;
    for (int passed = 0, dividerLine = 0;
         parts.size() + opened.size() < mostParts && outline.nextPiece(block);) {
        if (block.kind == BlockKind::Divider) {
            opened.append({block.line, difficultyNamedBy(block.text), ++passed});
            dividerLine = block.isDividerLine ? block.line : 0;
        } else if (block.isContent()) {
            if (!opened.isEmpty())
                open(parts.isEmpty());
            if (parts.isEmpty())
                parts.append(Part{block.line});
            if (Part& part = parts.last(); part.rows++ == 0) {
                part.firstRow = block.text;
                part.opensOnDividerLine =
                    block.line == dividerLine && part.difficulty == Difficulty::Unset;
            }
        }
    }
    open(true);
    return parts;
}

bool Outline::findLabels(const Blocks& sample)
{
    const auto labelled = std::ranges::count_if(sample, [](const Block& block) {
        return block.kind != BlockKind::Row && isLabelledList(block.text);
    });
    m_takesAnyLabel = labelled * 5 > std::ranges::count_if(sample, &Block::isContent) * 4;
    return m_takesAnyLabel;
}

Blocks Outline::sample() const
{
    constexpr qsizetype judgedBlocks = 1000;
    constexpr qsizetype judgedLength = 1 << 17;
    Blocks blocks;
    Outline ahead = *this;
    qsizetype length = 0;
    for (Block block; blocks.size() < judgedBlocks && length < judgedLength && ahead.next(block);
         length += block.text.size())
        blocks += block;
    return blocks;
}

bool Outline::next(Block& block)
{
    while (nextPiece(block)) {
        if (block.kind != BlockKind::Divider) {
            block.part = m_part;
            if (!m_parts.isEmpty() && block.isContent() &&
                m_rowsInPart++ < m_parts.at(m_part).headings)
                block.kind = BlockKind::Heading;
            if (!block.isBareWord && !m_sheet->isLiteral && m_rest.isEmpty())
                cutAtLabel(block);
            return true;
        }
        if (++m_dividersPassed;
            m_part + 1 < m_parts.size() && m_parts.at(m_part + 1).dividers == m_dividersPassed) {
            ++m_part;
            m_rowsInPart = 0;
        }
    }
    return false;
}

bool Outline::nextPiece(Block& block)
{
    const bool startsLine = m_rest.isEmpty() || isFiller(m_rest);
    if (startsLine && !m_blocks.next(block))
        return false;
    if (!startsLine)
        block = {.line = block.line, .text = m_rest};
    m_rest = {};
    if (block.isBareWord || m_sheet->isLiteral)
        return true;
    // One column of a spreadsheet is a list like any other.
    if (block.kind == BlockKind::Row && m_sheet->roles.isEmpty() && !m_sheet->isHeaderMadeUp) {
        if (isCommentLine(block.text))
            block.kind = BlockKind::Comment;
        else if (m_sheet->table.widestRow() == 1 && !block.text.contains(u'\n'))
            block.kind = BlockKind::Item;
    }
    if (m_dividers != Dividers::None && !block.text.isEmpty())
        cutAtDivider(block, startsLine);
    if (m_sheet->isMarkdown && block.kind == BlockKind::Comment && block.text.startsWith(u'#'))
        block.kind = BlockKind::Heading;
    return true;
}

void Outline::cutAtDivider(Block& block, bool startsLine)
{
    const QStringView text = withoutLeading(block.text, dividerPadding);
    if (startsLine ? block.kind != BlockKind::Comment || !text.startsWith(u'#')
                   : firstDivider(text) > 0) {
        const qsizetype end = m_dividers >= Dividers::LineEnds ? firstDivider(text) : text.size();
        if (startsLine && !text.contains(u'\t') &&
            (text.contains(u':') || text.contains(u"words", Qt::CaseInsensitive)) &&
            difficultyNamedBy(text) != Difficulty::Unset) {
            block.kind = BlockKind::Divider;
        } else if (end < text.size() && (m_dividers == Dividers::Anywhere ||
                                         withoutLeading(text.sliced(end), u"# ,;").isEmpty())) {
            m_rest = text.sliced(end);
            block.text = text.first(end).trimmed();
        }
        return;
    }
    const QStringView after = withoutLeading(text, startsLine ? u"# " : u"#").trimmed();
    QStringView name = after.first(firstOf(after.left(longestLabel), u"#"));
    if (difficultyNamedBy(name) == Difficulty::Unset)
        name = name.first(firstOf(name, u":"));
    if (difficultyNamedBy(name) == Difficulty::Unset)
        name = name.first(0);
    if (m_dividers == Dividers::OwnLines && name.isEmpty() && !isFiller(after))
        return;
    m_rest = withoutLeading(after.sliced(name.size()), u": ");
    block = {
        .kind = BlockKind::Divider, .line = block.line, .text = name, .isDividerLine = startsLine};
}

void Outline::cutAtLabel(Block& block)
{
    if (!block.isContent() || block.text.isEmpty())
        return;
    const QStringView text = withoutSurrounding(block.text, u" \t,;");
    const qsizetype colon = firstOf(text.left(longestLabel), u":");
    const bool isCut = colon < text.size() && text[colon] == u':' && block.kind != BlockKind::Row;
    if (!(isCut || colon == text.size()) ||
        !(isNumberedGroup(text.first(colon)) || (m_takesAnyLabel && isLabelledList(text))))
        return;
    block.kind = BlockKind::Heading;
    block.text = text.first(colon);
    m_rest = text.mid(colon + 1).trimmed();
}

ReadRefused wrongPartCount(qsizetype count)
{
    return {Formats::tr("The file needs three parts divided by #: hardest words, medium, then "
                        "easy. Parts found: %n.",
                        nullptr, int(count))};
}

ReadRefused emptyPart(const Part& part)
{
    const QStringList causes{Formats::tr("The easy part has no usable words."),
                             Formats::tr("The medium part has no usable words."),
                             Formats::tr("The hard part has no usable words.")};
    return {causes.value(int(part.difficulty) - 1), part.line};
}

} // namespace wordhall
