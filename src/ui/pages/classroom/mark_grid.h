#pragma once

#include "learning/classroom/class_report.h"
#include "session/marks.h"

#include <QTableWidget>

namespace wordhall {

/// Pupils down and words across, for ticking a pile of papers by keyboard.
class MarkGrid : public QTableWidget {
    Q_OBJECT

public:
    explicit MarkGrid(QWidget* parent = nullptr);

    /// A pupil who has a mark, and no resit to come, cannot be changed here.
    void showReport(const ClassReport& report, const Assignment& set);
    /// The rows that are complete.
    QList<PaperTest> papers() const;
    bool hasHalfDoneRow() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    using Mark = ReportCell::Mark;

    void setMark(int row, int column, Mark mark);
    int count(int row, Mark mark) const;
    bool isOpen(int row) const { return m_papers.value(row, {{}, 0}).sittingNumber > 0; }
    void tickTheRest(int row);
    void goToOpenRow(int from);

    /// One for each row. That of a closed row has no sitting.
    QList<PaperTest> m_papers;
    int m_words = 0;
};

} // namespace wordhall
