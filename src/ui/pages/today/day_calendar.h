#pragma once

#include "learning/daily_record.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace wordhall {

class DayButton;

/// A month of days up to today, each marked with its daily results.
class DayCalendar : public QWidget {
    Q_OBJECT

public:
    explicit DayCalendar(QWidget* parent = nullptr);

    /// The dots are those of one source's puzzles.
    void showDays(const DailyRecord& record, const QString& source, QDate chosen);

signals:
    void dayChosen(QDate day);

private:
    QPushButton* addMonthButton(int step, const QString& name);

    QDate m_chosen;
    QLabel* m_month;
    QPushButton* m_later;
    QList<DayButton*> m_days;
};

} // namespace wordhall
