#pragma once

#include <QWidget>

namespace wordhall {

/// A heart for each life: filled while it lasts, an outline once it is lost.
class LivesView : public QWidget {
    Q_OBJECT
    Q_CLASSINFO("AccessibleRole", "Graphic")

public:
    explicit LivesView(QWidget* parent = nullptr) : QWidget(parent) {}

    /// It hides itself in a game that has no lives.
    void setLives(int left, int all);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_left = 0;
    int m_all = 0;
};

} // namespace wordhall
