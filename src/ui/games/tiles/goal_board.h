#pragma once

#include "ui/widgets/motion.h"

#include <QWidget>

#include <utility>

namespace wordhall {

struct GoalSlot {
    enum class State { Open, Found, Missed };

    /// The word's index in its puzzle.
    int word = 0;
    int length = 0;
    /// The letters that may be seen: all of them, those that hints gave, or none.
    QStringList letters;
    State state = State::Open;

    bool operator==(const GoalSlot&) const = default;
};

/// A puzzle's goal as rows of slots, grouped by length and as large as fits. A click or the arrow
/// keys pick a slot.
class GoalBoard : public QWidget {
    Q_OBJECT
    Q_CLASSINFO("AccessibleRole", "StaticText")

public:
    explicit GoalBoard(QWidget* parent = nullptr);

    /// Longest first. A slot that has just been found lights up.
    void setGoal(const QList<GoalSlot>& goal, bool isRightToLeft);
    const QList<GoalSlot>& goal() const { return m_goal; }
    /// The picked slot's word, or -1.
    int pickedWord() const { return m_picked < 0 ? -1 : m_goal.at(m_picked).word; }
    void pickWord(int word);
    QRectF slotRect(qsizetype slot) const { return m_layout.words.at(slot); }

    QSize minimumSizeHint() const override;

signals:
    void picked(int word);
    /// Enter or a double click.
    void activated(int word);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Arrangement {
        int cell = 0;
        int height = 0;
        QList<QRectF> words;
        /// By word length; empty where there is no room for them.
        QList<std::pair<int, QRectF>> headings;
    };

    Arrangement arranged(int cell, int extraLeading) const;
    void arrange();
    /// The slot nearest to the point, or -1 if none is within `reach`.
    qsizetype slotNear(QPointF point, qreal reach) const;
    void pick(qsizetype slot);
    void paintHeadings(QPainter& painter) const;

    QList<GoalSlot> m_goal;
    bool m_isRightToLeft = false;
    Arrangement m_layout;
    qsizetype m_picked = -1;
    qsizetype m_newest = -1;
    Motion m_arrival{this};
};

} // namespace wordhall
