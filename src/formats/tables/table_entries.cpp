#include "formats/tables/table_entries.h"

#include "formats/lists/line_shape.h"
#include "formats/lists/part_headings.h"
#include "formats/messages.h"
#include "formats/tables/column_names.h"
#include "formats/tables/column_profile.h"
#include "formats/text/text_scan.h"

#include <algorithm>
#include <utility>

namespace wordhall {
namespace {

Difficulty difficultyInCell(QStringView cell)
{
    if (cell.size() == 1 && isOneOf(cell[0], u"123"))
        return Difficulty(cell[0].digitValue());
    return difficultyNamedBy(cell);
}

QStringView wordInCell(QStringView cell)
{
    const QStringView word = bareLine(cell, {}).text;
    // In a cell, apostrophes are part of the word, as in 'n'.
    return word.startsWith(u'\'') ? word : unwrappedWord(word);
}

/// The "Total" that ends a table of frequencies.
bool isSumRow(const Table::Cells& cells)
{
    const auto holdsFigure = [](const Table::Cell& cell) { return isFigure(cell.text); };
    return cells.size() > 1 && cells.front().text == u"Total" &&
           std::all_of(cells.begin() + 1, cells.end(), holdsFigure);
}

} // namespace

TableEntries::TableEntries(ListBuilder& builder, const Table& top, const TablePlan& plan)
    : m_builder(builder), m_roles(plan.roles),
      m_hasSeveralWordColumns(plan.roles.count(ColumnRole::Word) > 1),
      m_carriesCategory(plan.roles.indexOf(ColumnRole::Category) <
                        plan.roles.indexOf(ColumnRole::Word))
{
    constexpr int previewedRows = 200;
    WordList& list = builder.list();
    if (list.title.isEmpty())
        list.title = plan.title;
    if (list.language.isEmpty())
        builder.setLanguage(plan.language);
    list.notices += plan.notices;
    list.layout = plan.layout();
    list.reading.table = top.firstRows(previewedRows);
    list.reading.roles = plan.roles;
    list.reading.firstRow = plan.firstRow;
    if (plan.headerRow < 0)
        return;

    list.reading.hasHeader = true;
    m_header.addRow(0, top.cells(plan.headerRow));
    for (const Table::Cell& cell : m_header.cells(0)) {
        const std::optional<ColumnName> name = columnNamed(cell.text);
        if (m_hasSeveralWordColumns && !plan.roles.contains(ColumnRole::Clue) &&
            !(name && name->isSure))
            m_columnGroups.insert(cell.column, groupNamedBy(cell.text));
    }
}

void TableEntries::startPart(const EntryGroup& group)
{
    m_group = group;
    m_isTopOfPart = true;
}

void TableEntries::read(const Table& table, int firstRow, ReadProgress* progress)
{
    constexpr int rowsPerReport = 4096;
    m_isTopOfPart = m_isTopOfPart && firstRow == 0;
    for (int row = firstRow; row < table.rowCount(); ++row) {
        if (progress && row % rowsPerReport == 0)
            progress->reachShare(row, table.rowCount());
        const Table::Cells cells = table.cells(row);
        if (row + 1 == table.rowCount() && isSumRow(cells))
            m_builder.list().notices += headingNotice(table.line(row), cells.front().text);
        else if (!repeatsHeader(cells))
            readRow(table.line(row), cells);
        m_isTopOfPart = false;
    }
}

bool TableEntries::repeatsHeader(const Table::Cells& cells) const
{
    // Further down, "word" and "clue" in small letters are taken at their word.
    return m_header.rowCount() > 0 && cells == m_header.cells(0) &&
           (m_isTopOfPart || startsWithCapital(cells.back().text));
}

void TableEntries::readRow(int line, const Table::Cells& cells)
{
    EntryView shared{{}, {}, m_group.difficulty, {}, {}, m_group.category};
    QVarLengthArray<std::pair<Table::Cell, EntryView>, 4> words;
    QString joinedClue;
    for (const Table::Cell& cell : cells) {
        // Among several columns of words, a clue belongs to the word on its left.
        EntryView& entry =
            m_hasSeveralWordColumns && !words.isEmpty() ? words.back().second : shared;
        // A column that the judged rows lacked holds words only if all the others do.
        const ColumnRole beyond = m_hasSeveralWordColumns ? m_roles.last() : ColumnRole::None;
        switch (m_roles.value(cell.column, beyond)) {
        case ColumnRole::Word:
            words.append({cell, {}});
            break;
        case ColumnRole::Clue:
            if (entry.clue.isEmpty() || m_hasSeveralWordColumns)
                entry.clue = cell.text;
            else
                entry.clue = joinedClue = entry.clue.toString() + "; " + cell.text.toString();
            break;
        case ColumnRole::Sentence:
            entry.sentence = cell.text;
            break;
        case ColumnRole::Category:
            shared.category = cell.text;
            if (m_carriesCategory)
                m_carriedCategory = cell.text.toString();
            break;
        case ColumnRole::Difficulty:
            if (shared.difficulty == Difficulty::Unset)
                shared.difficulty = difficultyInCell(cell.text);
            break;
        case ColumnRole::None:
            break;
        }
    }
    if (!m_carriedCategory.isEmpty())
        shared.category = m_carriedCategory;

    for (const auto& [cell, own] : words) {
        EntryView entry = shared;
        entry.clue = own.clue.isEmpty() ? shared.clue : own.clue;
        entry.sentence = own.sentence.isEmpty() ? shared.sentence : own.sentence;
        addWords(line, cell, entry);
    }
    // A row with only its number, or only the name of the next category, has lost nothing.
    const auto isLost = [this](const Table::Cell& cell) {
        return isTextCell(cell.text) && m_roles.value(cell.column) != ColumnRole::Category;
    };
    if (const auto* lost = std::find_if(cells.begin(), cells.end(), isLost);
        words.isEmpty() && lost != cells.end())
        m_builder.add(line, {{}, lost->text});
}

void TableEntries::addWords(int line, const Table::Cell& words, EntryView entry)
{
    if (const auto group = m_columnGroups.constFind(words.column); group != m_columnGroups.cend()) {
        entry.category = group->category;
        entry.difficulty = group->difficulty;
    }
    // A cell that has no clue beside it may hold a list of its own.
    const bool isList = entry.clue.isEmpty() && words.text.contains(u'\n');
    for (const QStringView text : words.text.tokenize(isList ? QChar(u'\n') : QChar(0xFFFF))) {
        entry.word = wordInCell(text);
        if (!isList || !entry.word.isEmpty())
            m_builder.add(line, entry.word.isEmpty() ? EntryView{{}, text} : entry);
    }
}

} // namespace wordhall
