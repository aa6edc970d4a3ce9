#pragma once

#include "ui/widgets/motion.h"
#include "words/spelling/spelling_difference.h"

#include <QWidget>

class QPainter;

namespace wordhall {

/// Paints an attempt above the right word, letter over letter, as large as `room` allows. Each
/// fault has a sign of its own between the rows, so nothing rests on colour.
void paintDifference(QPainter& painter, const QRectF& room, const SpellingDifference& difference,
                     qreal largestTile, Qt::Alignment alignment = Qt::AlignHCenter);

/// The marked difference, with "You wrote" and "The word" beside its rows.
class DifferenceView : public QWidget {
    Q_OBJECT
    Q_CLASSINFO("AccessibleRole", "Graphic")

public:
    explicit DifferenceView(QWidget* parent = nullptr);

    const SpellingDifference& difference() const { return m_difference; }
    void setDifference(const SpellingDifference& difference);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    SpellingDifference m_difference;
    Motion m_fadeIn{this};
};

} // namespace wordhall
