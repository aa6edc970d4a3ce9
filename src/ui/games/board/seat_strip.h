#pragma once

#include <QWidget>

namespace wordhall {

/// Each seat's name and score, with the one to move marked.
class SeatStrip : public QWidget {
    Q_OBJECT
    Q_CLASSINFO("AccessibleRole", "StaticText")

public:
    using QWidget::QWidget;

    void showScores(const QStringList& names, const QList<int>& scores, const QList<int>& marked);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QStringList m_names;
    QList<int> m_scores;
    QList<int> m_marked;
};

} // namespace wordhall
