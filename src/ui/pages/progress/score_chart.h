#pragma once

#include <QWidget>

namespace wordhall {

/// A bar for each of the latest scores, oldest on the left, under the line of their running average
/// and a sentence on whether the player is improving.
class ScoreChart : public QWidget {
    Q_OBJECT
    Q_CLASSINFO("AccessibleRole", "Chart")

public:
    explicit ScoreChart(QWidget* parent = nullptr) : QWidget(parent) {}

    void setScores(const QList<int>& scores);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<int> m_scores;
    QString m_verdict;
};

} // namespace wordhall
