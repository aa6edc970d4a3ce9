#include "ui/games/board/score_sheet.h"

#include "games/board/coach.h"
#include "ui/theme/theme.h"

#include <QHeaderView>

namespace wordhall {

ScoreSheet::ScoreSheet(QWidget* parent) : QTableWidget(parent)
{
    setEditTriggers(NoEditTriggers);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    verticalHeader()->hide();
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    const auto choose = [this](QTableWidgetItem* item) {
        if (m_turns.contains(item))
            emit turnChosen(m_turns.indexOf(item));
    };
    connect(this, &QTableWidget::itemClicked, this, choose);
    connect(this, &QTableWidget::itemActivated, this, choose);
}

void ScoreSheet::showRecord(const board::Record& record, const board::Letters& letters)
{
    const bool showsBest = record.names.size() == 1;
    clear();
    m_turns.clear();
    setRowCount(0);
    setColumnCount(int(record.names.size()) + int(showsBest));
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(theme().px(28));
    QList<int> rows(columnCount());
    const auto add = [&](int column, const board::Turn& turn) {
        auto* const item =
            new QTableWidgetItem(QString::number(turn.move.score).rightJustified(2, QChar(0x2007)) +
                                 "  " + turnTitle(turn, letters));
        item->setData(Qt::AccessibleTextRole,
                      record.names.value(column, tr("Best")) + ": " + item->text());
        setRowCount(std::max(rowCount(), rows.at(column) + 1));
        setItem(rows[column]++, column, item);
        return item;
    };
    for (const board::Turn& turn : record.turns) {
        m_turns += add(turn.seat, turn);
        if (showsBest)
            add(1, {.move = turn.laid()});
    }
    scrollToBottom();
}

void ScoreSheet::markTurn(qsizetype turn)
{
    setCurrentItem(m_turns.value(turn));
}

} // namespace wordhall
