#pragma once

#include "formats/lists/list_builder.h"
#include "formats/lists/list_lines.h"
#include "formats/read_guard.h"
#include "formats/tables/table_plan.h"

#include <QHash>

namespace wordhall {

/// Turns the rows of a table into entries. A long table may come in several pieces.
class TableEntries {
public:
    /// `top` is the table that `plan` was made from. The list gets the plan's title and notices.
    TableEntries(ListBuilder& builder, const Table& top, const TablePlan& plan);

    /// For the rows that follow. The header may stand above them once more.
    void startPart(const EntryGroup& group);
    void read(const Table& table, int firstRow, ReadProgress* progress = nullptr);

private:
    bool repeatsHeader(const Table::Cells& cells) const;
    void readRow(int line, const Table::Cells& cells);
    void addWords(int line, const Table::Cell& words, EntryView entry);

    ListBuilder& m_builder;
    QList<ColumnRole> m_roles;
    /// Its only row, if there is one.
    Table m_header;
    /// What the header says about each of several columns of words, as "Week 2" or "Hard" does.
    QHash<int, EntryGroup> m_columnGroups;
    EntryGroup m_group;
    bool m_isTopOfPart = false;
    bool m_hasSeveralWordColumns = false;
    /// A category in front of the words holds until the next, as merged cells do.
    bool m_carriesCategory = false;
    QString m_carriedCategory;
};

} // namespace wordhall
