#pragma once

#include "games/catalogue.h"
#include "learning/daily_record.h"

#include <QWidget>

namespace wordhall {

/// How many daily puzzles were solved with each number of misses, and how many were not.
class DistributionChart : public QWidget {
    Q_OBJECT
    Q_CLASSINFO("AccessibleRole", "Chart")

public:
    explicit DistributionChart(QWidget* parent = nullptr) : QWidget(parent) {}

    /// The bar of `latest` stands out.
    void setDistribution(const DailyScale& scale, const DailyRecord::Distribution& distribution,
                         const std::optional<ProgressEvent>& latest = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_title;
    qsizetype m_latest = -1;
    QList<std::pair<QString, int>> m_bars;
};

} // namespace wordhall
