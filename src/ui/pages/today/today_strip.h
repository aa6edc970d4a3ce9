#pragma once

#include "session/daily_puzzles.h"
#include "ui/shell/launch.h"

#include <QFrame>

namespace wordhall {

namespace Ui {
class TodayStrip;
}
class ChoiceButton;

/// Today's puzzles on Home, each one click away.
class TodayStrip : public QFrame {
    Q_OBJECT

public:
    explicit TodayStrip(QWidget* parent = nullptr);
    ~TodayStrip() override;

    void showDay(const DailyRecord& record, const WordSource& source);

signals:
    void chosen(const wordhall::Launch& launch);

private:
    std::unique_ptr<Ui::TodayStrip> m_form;
    QList<ChoiceButton*> m_buttons;
    WordSource m_source;
};

/// "✓ Solved · 360", or what to expect of a puzzle that has no result yet.
QString dailyStatus(const DailyPuzzle& puzzle);

} // namespace wordhall
