#include "formats/judge/plan.h"

#include "core/language_data.h"
#include "formats/judge/columns.h"
#include "formats/judge/header.h"
#include "formats/messages.h"
#include "formats/text/text_scan.h"

#include <algorithm>

namespace wordhall {
namespace {

/// Finds the titles and the header, and gives how many of the rows they are.
qsizetype findTop(Plan& plan, const Blocks& rows, const Sheet& sheet, const ReadChoices& choices)
{
    constexpr qsizetype lowestHeader = 10;
    constexpr qsizetype mostTitles = 4;
    const std::optional<bool> hasHeader = sheet.isHeaderMadeUp ? true
                                          : choices.hasHeader  ? choices.hasHeader
                                                               : sheet.hasHeader;
    if ((hasHeader == false && choices.mends.isEmpty()) || rows.isEmpty())
        return 0;
    const auto from = [&rows](qsizetype row) { return std::span(rows).subspan(row); };
    const auto isMended = [&](qsizetype row) {
        return choices.mendOf(rows.at(row).asWritten()).use == RowUse::Entry;
    };
    const bool isEven = std::ranges::all_of(
        rows, [&rows](const Block& row) { return row.cells.size() == rows.first().cells.size(); });
    qsizetype widestAbove = 0;
    qsizetype header = sheet.isHeaderMadeUp ? 0 : -1;
    for (qsizetype row = 0; !sheet.isHeaderMadeUp && row < std::min(rows.size(), lowestHeader);
         ++row) {
        const Table::Cells& cells = rows.at(row).cells;
        // Below a row that is as wide, "word" and its clue may as well be an entry.
        const bool mayBe = cells.size() > widestAbove
                               ? (widestAbove <= 1 && row <= mostTitles) || namesColumns(cells)
                               : row <= 3 && namesColumns(cells) &&
                                     (startsWithCapital(cells.back().text) ||
                                      (row + 1 < rows.size() &&
                                       isFigure(rows.at(row + 1).cell(cells.back().column))));
        if (choices.mendOf(rows.at(row).asWritten()).use == RowUse::Header) {
            plan.header = rows.at(row);
            return row + 1;
        }
        if (mayBe && !isMended(row) &&
            (plan.dialect.holdsItems
                 ? namesColumns(cells) && (isEven || startsWithCapital(cells.front().text))
                 : startsWithHeader(from(row))))
            header = row;
        if (header == row && namesColumns(cells))
            break;
        widestAbove = std::max(widestAbove, cells.size());
    }
    qsizetype titles = 0;
    for (; header < 0 && titles < std::min(rows.size(), mostTitles) && !isMended(titles);
         ++titles) {
        const FirstRow first = judgeFirstRow(from(titles));
        if (first == FirstRow::DoubtfulEntry && !hasHeader)
            plan.doubtfulRows = {rows.at(titles)};
        if (first != FirstRow::Title)
            break;
    }
    if (header < 0 && hasHeader && titles < rows.size() &&
        (titles == 0 || rows.at(titles).cells.size() > 1))
        header = titles;
    if (header >= 0)
        plan.header = rows.at(header);
    return header >= 0 ? header + 1 : titles;
}

/// People count the columns that they see, so empty ones may be left out of the choice.
QList<ColumnRole> chosenRoles(const QList<ColumnRole>& chosen, const QList<ColumnProfile>& columns)
{
    if (columns.isEmpty() || chosen.size() > columns.size() || columns.first().column == 0 ||
        chosen.first() == ColumnRole::None)
        return chosen;
    QList<ColumnRole> roles(columns.last().column + 1, ColumnRole::None);
    for (qsizetype at = 0; at < chosen.size(); ++at)
        roles[columns.at(at).column] = chosen.at(at);
    return roles;
}

void applyLayout(QList<ColumnRole>& roles, Layout layout, const QList<ColumnProfile>& columns)
{
    const qsizetype words = roles.indexOf(ColumnRole::Word);
    for (const ColumnProfile& cells : columns) {
        ColumnRole& role = roles[cells.column];
        if (!cells.isText() || cells.column == words)
            continue;
        if (layout == Layout::Words)
            role = ColumnRole::Word;
        else if (layout == Layout::Lines
                     ? role == ColumnRole::Clue
                     : role == ColumnRole::Word && roles.contains(ColumnRole::Clue) &&
                           roles.count(ColumnRole::Clue) == 1)
            role = ColumnRole::None;
        else if (layout == Layout::Clues && cells.column > words &&
                 !roles.contains(ColumnRole::Clue))
            role = ColumnRole::Clue;
    }
}

/// Says what a reader of the file could not foresee: guessed roles, and text that is left out.
QStringList roleNotices(const Plan& plan, const QList<ColumnProfile>& columns, const Sheet& sheet)
{
    constexpr qsizetype mostNamed = 8;
    QStringList used;
    QStringList unused;
    QList<ColumnRole> roles;
    for (const ColumnProfile& cells : columns) {
        const QString number = QString::number(cells.column + 1);
        const QStringView heading = plan.header.cell(cells.column);
        if (const ColumnRole role = plan.roles.at(cells.column);
            sheet.roles.contains(cells.column)) {
            continue;
        } else if (role != ColumnRole::None) {
            roles += role;
            used += number + u' ' + columnRoleTitle(role);
        } else if (cells.isText()) {
            unused += heading.isEmpty() ? number : number + " (" + excerpt(heading) + u')';
        }
    }
    const bool isPlain = roles == QList{ColumnRole::Word, ColumnRole::Clue} ||
                         roles.count(ColumnRole::Word) == roles.size();
    QStringList notices;
    if (plan.header.cells.isEmpty() && !isPlain)
        notices +=
            Formats::tr("The columns were read as: %1.").arg(used.mid(0, mostNamed).join(", "));
    if (!unused.isEmpty())
        notices +=
            Formats::tr("Columns that were not used: %1.").arg(unused.mid(0, mostNamed).join(", "));
    return notices;
}

void judgeRoles(Plan& plan, const Blocks& rows, const Sheet& sheet, const ReadOptions& options)
{
    const QList<ColumnProfile> columns = profileColumns(rows);
    if (!options.choices.columns.isEmpty()) {
        plan.roles = chosenRoles(options.choices.columns, columns);
        return;
    }
    plan.roles = judgeColumns({rows, columns, plan.header, sheet.roles,
                               bareLanguageCode(options.language), plan.dialect.holdsItems});
    if (!plan.roles.contains(ColumnRole::Word))
        plan.roles = {ColumnRole::Word};
    else if (options.layout)
        applyLayout(plan.roles, *options.layout, columns);
    // What was split at a colon or dash is a clue, even if it is a figure or comes again.
    if ((plan.dialect.width == 2 || plan.dialect.hasSomeClues) && columns.size() == 2 &&
        plan.roles.value(1) == ColumnRole::None && !options.layout && columns.last().texts > 0)
        plan.roles = {ColumnRole::Word, ColumnRole::Clue};
    plan.roles.resize(columns.isEmpty() ? 1 : columns.last().column + 1);
    plan.notices += roleNotices(plan, columns, sheet);
    // Single words side by side may be translations, or all words to play.
    const auto holdsSingleWords = [](const ColumnProfile& cells) {
        return cells.entries * 5 >= cells.filled * 4 && cells.wordsPerCell() < 1.2;
    };
    if (plan.header.cells.isEmpty() && sheet.roles.isEmpty() && sheet.hasHeader != false &&
        !plan.dialect.holdsItems && plan.dialect.width != 2) {
        if (columns.size() == 2 && plan.layout() == Layout::Clues &&
            holdsSingleWords(columns.last()))
            plan.dialect.rival = Layout::Words;
        else if (plan.layout() == Layout::Words && columns.size() <= 4 && rows.size() > 2)
            plan.dialect.rival = Layout::Clues;
    }
}

} // namespace

Layout Plan::layout() const
{
    if (roles.contains(ColumnRole::Clue))
        return Layout::Clues;
    return roles.count(ColumnRole::Word) > 1 || dialect.holdsItems ? Layout::Words : Layout::Lines;
}

void Plan::prepare(Block& block, const ReadChoices& choices) const
{
    const RowMend mend = choices.mends.isEmpty() ? RowMend() : choices.mendOf(block.asWritten());
    const bool wasLeftOut = mend.use == RowUse::Entry && !block.isContent();
    if (wasLeftOut)
        block.kind = BlockKind::Paragraph;
    splitIntoCells(block, dialect);
    if (wasLeftOut && !block.cells.isEmpty())
        block.cells.front().text = withoutLeading(block.cells.front().text, u"#/ ");
    if (!mend.cells.isEmpty())
        block.cells.clear();
    for (int column = 0; column < mend.cells.size(); ++column) {
        if (!mend.cells.at(column).isEmpty())
            block.cells.append({column, block.own(mend.cells.at(column))});
    }
}

RowUse Plan::useOf(const Block& row, const ReadChoices& choices) const
{
    if (const std::optional<RowUse> use =
            choices.mends.isEmpty() ? std::nullopt : choices.mendOf(row.asWritten()).use)
        return *use;
    if (!row.isContent())
        return row.kind == BlockKind::Heading ? RowUse::Heading : RowUse::LeftOut;
    // Further down, "word" and "clue" in small letters are taken at their word.
    if (row.isRuledOff || (row.cells.size() > 1 && row.cells == header.cells &&
                           startsWithCapital(row.cells.back().text)))
        return RowUse::Header;
    if (row.cells.size() > 1 && row.cells.front().text == u"Total" &&
        isFigure(row.cells.back().text))
        return RowUse::LeftOut;
    const QStringView text = row.text.trimmed();
    if (text.isEmpty() || choices.hasHeader == false || (row.kind == BlockKind::Item && holdsLists))
        return RowUse::Entry;
    const qsizetype words = spacedWordCount(text);
    if (isFormLine(text))
        return words <= 8 && row.cells.size() == 1 && !text.contains(u"__") ? RowUse::Heading
                                                                            : RowUse::LeftOut;
    if (holdsLists &&
        (words > 3 || ((words > 1 || startsWithCapital(text)) && row.cells.size() == 1)))
        return words <= 3 && startsWithCapital(text) && !text.endsWith(u'.') ? RowUse::Heading
                                                                             : RowUse::LeftOut;
    const bool isProse =
        holdsShortEntries && words > 5 && row.cells.size() == 1 && isOneOf(text.back(), u".!:");
    return isProse ? RowUse::LeftOut : RowUse::Entry;
}

Plan judgeSheet(const Sheet& sheet, Outline& outline, const ReadOptions& options)
{
    const ReadChoices& choices = options.choices;
    Plan plan;
    if (sheet.isLiteral) {
        plan.roles = choices.columns.isEmpty() ? sheet.roles.values() : choices.columns;
        return plan;
    }
    Blocks sample = outline.sample();
    if (!choices.separator && options.layout != Layout::Clues && outline.findLabels(sample))
        sample = outline.sample();
    const auto isItem = [](const Block& block) {
        return block.kind == BlockKind::Item ||
               (block.kind == BlockKind::Paragraph && withoutMarks(block.text).hadMarker);
    };
    const auto items = std::ranges::count_if(sample, isItem);
    plan.holdsLists =
        items > 1 && (sheet.holdsLists ||
                      (!sheet.text.isEmpty() && (items * 2 > sample.size() ||
                                                 (sheet.isMarkdown && items * 4 > sample.size()))));
    Blocks lines = sample;
    lines.removeIf([&](const Block& block) { return plan.holdsLists && !isItem(block); });
    plan.dialect = judgeDialect(lines, options);

    Blocks rows;
    QList<qsizetype> places;
    qsizetype lastHeaded = 0;
    bool followsHeading = false;
    for (Block& block : sample) {
        plan.prepare(block, choices);
        const RowUse use = plan.useOf(block, choices);
        if (use == RowUse::Entry || use == RowUse::Header) {
            lastHeaded = followsHeading ? rows.size() : lastHeaded;
            rows += block;
            places += &block - sample.constData();
        }
        followsHeading = use == RowUse::Heading || (followsHeading && use == RowUse::LeftOut);
    }

    const qsizetype top = findTop(plan, rows, sheet, choices);
    plan.hasCategories = lastHeaded > top;
    plan.topBlocks = places.value(top, sample.size());
    rows.remove(0, top);
    rows.removeIf([&](const Block& row) {
        return plan.useOf(row, choices) != RowUse::Entry || row.cells.isEmpty();
    });
    const auto isShort = [](const Block& row) { return spacedWordCount(row.cells[0].text) <= 2; };
    plan.holdsShortEntries = std::ranges::count_if(rows, isShort) * 3 >= rows.size() * 2;
    judgeRoles(plan, rows, sheet, options);
    // Among words with clues, a phrase without one may be a heading or a note.
    const auto isLone = [&choices](const Block& row) {
        return row.cells.size() == 1 && row.text.trimmed().contains(u' ') &&
               !choices.mendOf(row.asWritten()).use;
    };
    if (plan.doubtfulRows.isEmpty() && plan.layout() == Layout::Clues &&
        std::ranges::count(rows, 1, [](const Block& row) { return row.cells.size(); }) * 5 <
            rows.size())
        std::ranges::copy_if(rows, std::back_inserter(plan.doubtfulRows), isLone);
    if (options.layout || choices.separator || !choices.columns.isEmpty() ||
        !plan.header.cells.isEmpty() || plan.dialect.rival == plan.layout())
        plan.dialect.rival.reset();
    return plan;
}

} // namespace wordhall
