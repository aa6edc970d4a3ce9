#pragma once

#include "ui/widgets/motion.h"

#include <QWidget>

namespace wordhall {

/// A burst of confetti over a page, which takes no input and removes itself.
class Celebration : public QWidget {
    Q_OBJECT

public:
    /// Small is for a solved word; Grand for a finished level, a new rank or a personal best.
    enum class Size { Small, Grand };

    /// Bursts from the middle of `origin`. The news is also announced. With animations off
    /// nothing is drawn, so the page must give the news in place as well.
    static void play(QWidget* origin, Size size, const QString& news = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Celebration(QWidget* window, Size size);

    void paintConfetti(QPainter& painter) const;

    Size m_size;
    QPointF m_origin;
    Motion m_flight{this};
};

} // namespace wordhall
