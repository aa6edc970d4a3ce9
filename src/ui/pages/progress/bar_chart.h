#pragma once

#include <QWidget>

namespace wordhall {

/// Bars between two axes, oldest on the left, with any line of running averages.
class BarChart : public QWidget {
    Q_OBJECT
    Q_CLASSINFO("AccessibleRole", "Chart")

public:
    struct Bar {
        QString label;
        int value = 0;
    };

    explicit BarChart(QWidget* parent = nullptr) : QWidget(parent) {}

    void setBars(const QList<Bar>& bars, const QList<qreal>& line = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<Bar> m_bars;
    QList<qreal> m_line;
};

} // namespace wordhall
