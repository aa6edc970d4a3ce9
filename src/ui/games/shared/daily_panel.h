#pragma once

#include "session/daily_puzzles.h"

#include <QFrame>

#include <memory>

namespace wordhall {

namespace Ui {
class DailyPanel;
}

/// Beside a finished daily's board: the result, the streak, past results, Copy and the way on.
class DailyPanel : public QFrame {
    Q_OBJECT

public:
    explicit DailyPanel(QWidget* parent = nullptr);
    ~DailyPanel() override;

    /// `par` stands in for the result's usual words, unless it is empty.
    void present(const DailyPuzzle& puzzle, const DailyRecord& record, const QString& par,
                 const QString& shareText, const QString& nextText);

signals:
    void nextRequested();

private:
    std::unique_ptr<Ui::DailyPanel> m_form;
    QString m_shareText;
};

} // namespace wordhall
