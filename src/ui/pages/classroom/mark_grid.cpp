#include "ui/pages/classroom/mark_grid.h"

#include "ui/theme/theme.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace wordhall {

MarkGrid::MarkGrid(QWidget* parent) : QTableWidget(parent)
{
    setEditTriggers(NoEditTriggers);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    setFrameShape(NoFrame);
    connect(this, &QTableWidget::cellClicked, this, [this](int row, int column) {
        if (!isOpen(row) || column >= m_words)
            return;
        const bool wasWrong = item(row, column)->data(Qt::UserRole) == int(Mark::Wrong);
        tickTheRest(row);
        setMark(row, column, wasWrong ? Mark::Right : Mark::Wrong);
    });
}

void MarkGrid::showReport(const ClassReport& report, const Assignment& set)
{
    m_words = int(report.words().size());
    m_papers.clear();
    clear();
    setRowCount(int(report.pupils().size()));
    setColumnCount(m_words + 1);
    for (int column = 0; column <= m_words; ++column)
        setHorizontalHeaderItem(
            column,
            new QTableWidgetItem(column == m_words ? tr("Mark")
                                                   : QString::number(column + 1) + u'\n' +
                                                         report.words().at(column).asWritten()));
    for (int row = 0; row < rowCount(); ++row) {
        const Pupil& pupil = report.pupils().at(row);
        const auto sat = int(report.sittings(row).size());
        const bool mayEnter = sat == 0 || set.sittingsAllowed.value(pupil.id) > sat;
        m_papers.append({pupil.id, mayEnter ? report.sittings(row).value(sat - 1).number + 1 : 0});
        setVerticalHeaderItem(row, new QTableWidgetItem(pupil.name));
        for (int column = 0; column <= m_words; ++column) {
            setItem(row, column, new QTableWidgetItem);
            item(row, column)->setTextAlignment(Qt::AlignCenter);
        }
        for (int column = 0; column < m_words; ++column)
            setMark(row, column,
                    mayEnter ? Mark::NotTried
                             : report.cell(row, column).only(AttemptKind::Test).mark());
    }
    horizontalHeader()->setMinimumSectionSize(theme().px(56));
    // Every mark is about as wide as the next.
    horizontalHeader()->setResizeContentsPrecision(1);
    resizeColumnsToContents();
    horizontalHeader()->setStretchLastSection(true);
    goToOpenRow(0);
}

int MarkGrid::count(int row, Mark mark) const
{
    int found = 0;
    for (int column = 0; column < m_words; ++column)
        found += int(item(row, column)->data(Qt::UserRole).toInt() == int(mark));
    return found;
}

void MarkGrid::setMark(int row, int column, Mark mark)
{
    QTableWidgetItem& cell = *item(row, column);
    cell.setData(Qt::UserRole, int(mark));
    cell.setText(mark == Mark::Right   ? QStringLiteral("✓")
                 : mark == Mark::Wrong ? QStringLiteral("✗")
                                       : QString());
    cell.setForeground(!isOpen(row)          ? theme().mutedInk
                       : mark == Mark::Wrong ? theme().danger
                                             : theme().ink);
    item(row, m_words)
        ->setText(count(row, Mark::NotTried) == m_words
                      ? QString()
                      : QStringLiteral("%1/%2").arg(count(row, Mark::Right)).arg(m_words));
}

void MarkGrid::tickTheRest(int row)
{
    for (int column = 0; column < m_words; ++column) {
        if (item(row, column)->data(Qt::UserRole) == int(Mark::NotTried))
            setMark(row, column, Mark::Right);
    }
}

void MarkGrid::goToOpenRow(int from)
{
    int row = from;
    while (row < rowCount() && !isOpen(row))
        ++row;
    if (row < rowCount())
        setCurrentCell(row, 0);
}

void MarkGrid::keyPressEvent(QKeyEvent* event)
{
    const int row = currentRow();
    const int column = currentColumn();
    const int key = event->key();
    const bool isWrong = key == Qt::Key_X || key == Qt::Key_0;
    if (!isOpen(row) || event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return QTableWidget::keyPressEvent(event);
    if (isWrong || key == Qt::Key_Space || key == Qt::Key_1) {
        if (column < m_words)
            setMark(row, column, isWrong ? Mark::Wrong : Mark::Right);
        setCurrentCell(row, std::min(column + 1, m_words));
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        tickTheRest(row);
        goToOpenRow(row + 1);
    } else if (key == Qt::Key_Backspace && column > 0) {
        setMark(row, column - 1, Mark::NotTried);
        setCurrentCell(row, column - 1);
    } else if (key == Qt::Key_Delete) {
        for (int word = 0; word < m_words; ++word)
            setMark(row, word, Mark::NotTried);
    } else {
        QTableWidget::keyPressEvent(event);
    }
}

QList<PaperTest> MarkGrid::papers() const
{
    QList<PaperTest> done;
    for (int row = 0; row < rowCount(); ++row) {
        if (!isOpen(row) || count(row, Mark::NotTried) > 0)
            continue;
        done.append(m_papers.at(row));
        for (int column = 0; column < m_words; ++column)
            done.last().isRight.append(item(row, column)->data(Qt::UserRole) == int(Mark::Right));
    }
    return done;
}

bool MarkGrid::hasHalfDoneRow() const
{
    for (int row = 0; row < rowCount(); ++row) {
        if (isOpen(row) && count(row, Mark::NotTried) % m_words > 0)
            return true;
    }
    return false;
}

} // namespace wordhall
