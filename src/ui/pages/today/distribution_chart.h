#pragma once

#include "learning/daily_record.h"

#include <QWidget>

namespace wordhall {

/// How many daily puzzles were solved with each number of misses, and how many were not.
class DistributionChart : public QWidget {
    Q_OBJECT
    Q_CLASSINFO("AccessibleRole", "Chart")

public:
    explicit DistributionChart(QWidget* parent = nullptr) : QWidget(parent) {}

    void setDistribution(const QString& title, const DailyRecord::Distribution& distribution);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_title;
    QList<std::pair<QString, int>> m_bars;
};

} // namespace wordhall
