#include "formats/importers/json_table.h"

#include "formats/lists/part_headings.h"

#include <algorithm>
#include <utility>

namespace wordhall {

void JsonTable::startRow(const QString& group)
{
    m_rows.startRow(m_rows.rowCount() + 1);
    m_isOneGroup = m_isOneGroup && (m_rows.rowCount() == 0 || group == m_lastGroup);
    m_lastGroup = group;
    addCell(groupKey, group);
}

void JsonTable::addCell(const QString& key, const QString& text)
{
    constexpr qsizetype mostKeys = 64;
    qsizetype column = m_keys.indexOf(key);
    if (text.isEmpty() || (column < 0 && m_keys.size() == mostKeys))
        return;
    if (column < 0) {
        column = m_keys.size();
        m_keys += key;
    }
    m_source.spend(text.size());
    m_rows.addCell(int(column), text);
}

void JsonTable::addAt(qsizetype place, const QString& text)
{
    addCell(placeKey + QString::number(place), text);
}

// Qt sorts an object's keys, so the text has to tell in which order the columns stand.
DocumentSheet JsonTable::sheet() const
{
    constexpr qsizetype examinedLength = 1 << 16;
    const QStringView text = m_source.content().left(examinedLength);
    QList<std::pair<qsizetype, int>> order;
    for (int column = 0; column < m_keys.size(); ++column) {
        const QString& key = m_keys.at(column);
        const qsizetype at = text.indexOf(QString(u'"' + key + u'"'));
        const bool isFirst = key == wordKey || key.startsWith(placeKey);
        order.append({isFirst ? -1 : at < 0 ? examinedLength : at, column});
    }
    std::sort(order.begin(), order.end());
    QList<int> places(m_keys.size());
    DocumentSheet flat;
    flat.table.startRow(0);
    for (int place = 0; place < order.size(); ++place) {
        const QString& key = m_keys.at(order.at(place).second);
        places[order.at(place).second] = place;
        if (key == wordKey)
            flat.hints.roles.insert(place, ColumnRole::Word);
        else if (key == groupKey)
            flat.hints.roles.insert(place, groupRole());
        else if (!key.startsWith(placeKey))
            flat.table.addCell(place, key);
    }
    flat.hints.isHeaderMadeUp = flat.table.rowCount() > 0;
    if (m_keys == QStringList{wordKey})
        flat.layout = Layout::Words;
    flat.hints.evidence = HeaderEvidence::Names;
    if (!flat.hints.roles.isEmpty())
        flat.hints.hasHeader = false;
    for (int row = 0; row < m_rows.rowCount(); ++row) {
        Table::Cells cells = m_rows.cells(row);
        for (Table::Cell& cell : cells)
            cell.column = places.at(cell.column);
        std::sort(cells.begin(), cells.end(),
                  [](const Table::Cell& a, const Table::Cell& b) { return a.column < b.column; });
        flat.table.addRow(row + 1, cells);
    }
    return flat;
}

ColumnRole JsonTable::groupRole() const
{
    if (difficultyNamedBy(m_lastGroup) != Difficulty::Unset)
        return ColumnRole::Difficulty;
    return m_isOneGroup ? ColumnRole::None : ColumnRole::Category;
}

} // namespace wordhall
