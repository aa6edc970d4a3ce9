#include "formats/sheet_reader.h"

#include "formats/lists/list_parts.h"
#include "formats/lists/part_headings.h"
#include "formats/lists/text_list.h"
#include "formats/tables/table_entries.h"
#include "formats/text/text_scan.h"

#include <QSet>

#include <algorithm>

namespace wordhall {
namespace {

/// Headings name categories or difficulties only if several have lines below them.
QList<ListSection> sectionsUnderHeadings(const DocumentSheet& sheet)
{
    QList<Passage> passages = sheet.passages;
    passages.prepend({});
    QList<ListSection> sections;
    for (qsizetype at = 0; at < passages.size(); ++at) {
        const Passage& passage = passages.at(at);
        const qsizetype end =
            at + 1 < passages.size() ? passages.at(at + 1).start : sheet.text.size();
        const QStringView text = QStringView(sheet.text).sliced(passage.start, end - passage.start);
        if (!isFiller(text))
            sections.append({text, passage.firstLine, groupNamedBy(passage.heading)});
    }
    return sections.size() > 1 ? sections : QList{ListSection{sheet.text}};
}

std::optional<Problem> emptyPartOf(const WordList& list, const ListParts& parts)
{
    QSet<int> present;
    for (qsizetype index = 0; index < list.size() && present.size() < parts.sections.size();
         ++index)
        present.insert(int(list.entries.at(index).difficulty));
    for (const ListSection& part : parts.sections) {
        if (!present.contains(int(part.group.difficulty)))
            return emptyPartProblem({}, part.firstLine, part.group.difficulty);
    }
    return std::nullopt;
}

Result<WordList> readLines(const DocumentSheet& sheet, const ReadOptions& options,
                           PartsWanted wanted, ReadProgress& progress)
{
    progress.follow(sheet.text);
    const bool needsParts = wanted != PartsWanted::Optional;
    const Result<ListParts> found = splitIntoParts(sheet.text, {}, progress);
    if (!found && needsParts)
        return found.problem();
    const ListParts parts = found ? *found : ListParts();
    const bool isDivided = !parts.sections.isEmpty();
    const TextList text{isDivided ? parts.sections : sectionsUnderHeadings(sheet),
                        isDivided && needsParts ? Repeats::OncePerSection : Repeats::OncePerFile,
                        sheet.linesAreItems};
    if (!isDivided && wanted == PartsWanted::Always && !isFiller(sheet.text) &&
        text.sections.last().group.difficulty == Difficulty::Unset)
        return partCountProblem({}, 1);

    ListBuilder builder(options.language);
    builder.list().title = parts.title;
    builder.list().notices = sheet.notices + parts.notices;
    readTextList(text, options, builder, progress);
    WordList list = builder.finish();
    if (const std::optional<Problem> problem = needsParts ? emptyPartOf(list, parts) : std::nullopt)
        return *problem;
    return list;
}

bool hasDividerRows(const Table& table)
{
    for (int row = 0; row < table.rowCount(); ++row) {
        const Table::Cells cells = table.cells(row);
        if (cells.size() == 1 && isCommentLine(cells.front().text) &&
            cells.front().text.startsWith(u'#') && !cells.front().text.startsWith(u"#N/A"))
            return true;
    }
    return false;
}

} // namespace

Result<WordList> readSheet(const DocumentSheet& sheet, const ReadOptions& options,
                           PartsWanted wanted, ReadProgress& progress)
{
    constexpr int importPercent = 70;
    const Table& table = sheet.table;
    if (table.rowCount() == 0)
        return readLines(sheet, options, wanted, progress);

    // One column of text is a list like any other, with its titles, dividers and "cat - a pet".
    const TablePlan plan = planTable(table, sheet.hints, options);
    const bool isOneColumn = plan.textColumns <= 1 && options.choices.columns.isEmpty() &&
                             (plan.headerRow < 0 || table.columnCount() == 1) &&
                             !sheet.hints.hasHeader && !sheet.hints.isHeaderMadeUp;
    // Cells that each hold a list of their own are read one after another.
    const Table::Cells top = table.cells(0);
    const auto holdsList = [](const Table::Cell& cell) {
        return cell.text.count(u'\n') > 1 && cell.text.count(u' ') <= cell.text.count(u'\n');
    };
    if (table.rowCount() == 1 && std::all_of(top.begin(), top.end(), holdsList) &&
        options.choices.columns.isEmpty()) {
        QString lines;
        for (const Table::Cell& cell : top)
            lines.append(cell.text).append(u'\n');
        return readLines({.text = lines, .linesAreItems = true}, options, PartsWanted::Optional,
                         progress);
    }
    if (isOneColumn || (sheet.hints.roles.isEmpty() && hasDividerRows(table))) {
        const QString lines = QString(std::clamp(table.line(0) - 1, 0, 1000), u'\n') +
                              tableAsLines(table, table.rowCount());
        return readLines({.text = lines, .linesAreItems = true}, options,
                         wanted == PartsWanted::Always ? PartsWanted::IfDivided : wanted, progress);
    }
    ListBuilder builder(options.language);
    builder.reserve(table.rowCount(), qsizetype(table.rowCount()) * 8);
    progress.beginPass(importPercent, 100);
    TableEntries(builder, table, plan).read(table, plan.firstRow, &progress);
    builder.list().reading.mayHaveHeader = !sheet.hints.isHeaderMadeUp;
    builder.list().layout = sheet.layout.value_or(plan.layout());
    return builder.finish();
}

} // namespace wordhall
