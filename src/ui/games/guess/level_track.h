#pragma once

#include <QWidget>

namespace wordhall {

/// Five blocks of four words each, filled as the words are solved.
class LevelTrack : public QWidget {
    Q_OBJECT
    Q_CLASSINFO("AccessibleRole", "Graphic")

public:
    explicit LevelTrack(QWidget* parent = nullptr) : QWidget(parent) {}

    void setProgress(int level, int wordsSolved);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_level = 1;
    int m_solved = 0;
};

} // namespace wordhall
