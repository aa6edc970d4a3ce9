#pragma once

#include <QWidget>

namespace wordhall {

/// A bar for each of the latest scores, oldest on the left.
class ScoreChart : public QWidget {
    Q_OBJECT

public:
    explicit ScoreChart(QWidget* parent = nullptr) : QWidget(parent) {}

    void setScores(const QList<int>& scores);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<int> m_scores;
};

} // namespace wordhall
