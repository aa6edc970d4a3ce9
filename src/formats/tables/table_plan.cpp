#include "formats/tables/table_plan.h"

#include "formats/lists/layout_judge.h"
#include "formats/lists/list_builder.h"
#include "formats/lists/list_preamble.h"
#include "formats/messages.h"
#include "formats/tables/column_judge.h"
#include "formats/tables/column_names.h"
#include "formats/text/text_scan.h"

#include <algorithm>

namespace wordhall {
namespace {

QString rowAsWritten(const Table& table, int row)
{
    constexpr qsizetype enough = 100;
    QStringList texts;
    for (const Table::Cell& cell : table.cells(row)) {
        if (texts.size() < enough)
            texts += cell.text.left(enough).toString();
    }
    return texts.join(u',');
}

void takeRowsDownToHeader(TablePlan& plan, const Table& table)
{
    plan.firstRow = plan.headerRow + 1;
    for (int row = 0; row <= plan.headerRow; ++row) {
        plan.notices += headingNotice(table.line(row), rowAsWritten(table, row));
        if (row < plan.headerRow && plan.title.isEmpty() && table.cells(row).size() == 1)
            plan.title = titleFrom(table.cells(row).front().text);
    }
}

/// Above a table without a header, a title is told from an entry as it is in any list.
void takeTitleRows(TablePlan& plan, const Table& table)
{
    constexpr int examinedRows = 25;
    if (table.rowCount() == 0 || table.cells(0).size() > 1)
        return;
    const QString lines = tableAsLines(table, examinedRows);
    ListSection section{lines, table.line(0)};
    const ListPreamble preamble = takePreamble(section);
    plan.title = preamble.title;
    plan.notices = preamble.notices;
    while (plan.firstRow < table.rowCount() && table.line(plan.firstRow) < section.firstLine)
        ++plan.firstRow;
}

void findTop(TablePlan& plan, const Table& table, const TableHints& hints,
             std::optional<bool> chosen)
{
    const std::optional<bool> hasHeader = chosen ? chosen : hints.hasHeader;
    if (table.rowCount() == 0 || hasHeader == false)
        return;
    if (hints.isHeaderMadeUp) {
        plan.headerRow = 0;
        plan.firstRow = 1;
        return;
    }
    plan.headerRow = findHeaderRow(table, hints.evidence);
    if (plan.headerRow >= 0)
        return takeRowsDownToHeader(plan, table);
    if (!hasHeader)
        return takeTitleRows(plan, table);
    const bool startsWithTitle =
        table.rowCount() > 2 && table.cells(0).size() == 1 && table.cells(1).size() > 1;
    plan.headerRow = startsWithTitle ? 1 : 0;
    takeRowsDownToHeader(plan, table);
}

/// People count the columns that they see, so empty ones may be left out of the choice.
QList<ColumnRole> chosenRoles(const QList<ColumnRole>& chosen, const JudgedTable& judged)
{
    QList<ColumnRole> roles = chosen;
    const int columnCount = judged.table.columnCount();
    if (chosen.size() < columnCount && chosen.size() <= judged.columns.size() &&
        judged.columns.first().column > 0 && chosen.first() != ColumnRole::None) {
        roles.fill(ColumnRole::None, columnCount);
        for (qsizetype at = 0; at < chosen.size(); ++at)
            roles[judged.columns.at(at).column] = chosen.at(at);
    }
    roles.resize(columnCount);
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
        else if (layout == Layout::Lines && role == ColumnRole::Clue)
            role = ColumnRole::None;
        else if (layout == Layout::Clues && cells.column > words &&
                 !roles.contains(ColumnRole::Clue))
            role = ColumnRole::Clue;
    }
}

/// Says what a reader of the file could not foresee: guessed roles, and text that is left out.
QStringList roleNotices(const TablePlan& plan, const JudgedTable& judged, const TableHints& hints)
{
    constexpr qsizetype mostNamed = 8;
    QStringList used;
    QList<ColumnRole> usedRoles;
    QStringList unused;
    for (const ColumnProfile& cells : judged.columns) {
        const ColumnRole role = plan.roles.at(cells.column);
        if (hints.roles.contains(cells.column) || (role == ColumnRole::None && !cells.isText()))
            continue;
        QString label = QString::number(cells.column + 1);
        if (role != ColumnRole::None) {
            usedRoles += role;
            used += label + u' ' + columnRoleTitle(role);
        } else if (unused.size() < mostNamed) {
            const QStringView heading = plan.headerRow < 0
                                            ? QStringView()
                                            : judged.table.cell(plan.headerRow, cells.column);
            unused += heading.isEmpty() ? label : label + " (" + excerpt(heading) + u')';
        } else if (unused.size() == mostNamed) {
            unused += QStringLiteral("…");
        }
    }
    QStringList notices;
    const bool isGrid = usedRoles.count(ColumnRole::Word) == usedRoles.size();
    const bool isPlain =
        usedRoles == QList{ColumnRole::Word, ColumnRole::Clue} ||
        (isGrid && (usedRoles.size() < 2 || usedRoles.size() > 4 || judged.table.rowCount() < 3));
    if (plan.headerRow < 0 && !isPlain)
        notices +=
            Formats::tr("The columns were read as: %1.").arg(used.mid(0, mostNamed).join(", "));
    if (!unused.isEmpty())
        notices += Formats::tr("Columns that were not used: %1.").arg(unused.join(", "));
    return notices;
}

} // namespace

Layout TablePlan::layout() const
{
    if (roles.contains(ColumnRole::Clue))
        return Layout::Clues;
    return roles.count(ColumnRole::Word) > 1 ? Layout::Words : Layout::Lines;
}

TablePlan planTable(const Table& table, const TableHints& hints, const ReadOptions& options)
{
    TablePlan plan;
    findTop(plan, table, hints, hints.isHeaderMadeUp ? true : options.choices.hasHeader);
    const JudgedTable judged{table, plan.headerRow, plan.firstRow,
                             profileColumns(table, plan.firstRow)};
    plan.textColumns = int(std::count_if(judged.columns.begin(), judged.columns.end(),
                                         [](const ColumnProfile& each) { return each.isText(); }));
    if (!options.choices.columns.isEmpty()) {
        plan.roles = chosenRoles(options.choices.columns, judged);
    } else {
        const ColumnVerdict verdict =
            judgeColumns(judged, hints.roles, bareLanguageCode(options.language));
        plan.roles = verdict.roles;
        if (options.layout)
            applyLayout(plan.roles, *options.layout, judged.columns);
        else if (verdict.isDoubtful && hints.roles.isEmpty() && hints.hasHeader != false)
            plan.notices += layoutChoiceNotice(Layout::Clues);
        plan.notices += roleNotices(plan, judged, hints);
    }
    if (plan.headerRow >= 0 && plan.roles.count(ColumnRole::Word) == 1) {
        const auto words = int(plan.roles.indexOf(ColumnRole::Word));
        plan.language = languageOfColumn(table.cell(plan.headerRow, words));
    }
    return plan;
}

QString tableAsLines(const Table& table, int mostRows)
{
    constexpr int widestGap = 50;
    QString lines;
    for (int row = 0; row < std::min(table.rowCount(), mostRows); ++row) {
        if (row > 0)
            lines +=
                QString(std::clamp(table.line(row) - table.line(row - 1), 1, widestGap), u'\n');
        const Table::Cells cells = table.cells(row);
        const qsizetype start = lines.size();
        for (const Table::Cell& cell : cells) {
            if (cells.size() > 1 && !isTextCell(cell.text) && !cell.text.startsWith(u'#'))
                continue;
            if (lines.size() > start)
                lines += u'\t';
            lines += cells.size() > 1 ? cell.text.toString().simplified() : cell.text.toString();
        }
    }
    return lines;
}

} // namespace wordhall
