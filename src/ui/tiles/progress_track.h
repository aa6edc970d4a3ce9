#pragma once

#include "ui/widgets/motion.h"

#include <QWidget>

namespace wordhall {

/// A bar that fills smoothly: a clock, a racer's lane or, with stops, the ranks.
class ProgressTrack : public QWidget {
    Q_OBJECT

public:
    enum class Tone { Accent, Muted, Urgent };

    explicit ProgressTrack(QWidget* parent = nullptr) : QWidget(parent) {}

    /// Evenly spaced, from one end to the other.
    void setStops(int stops) { m_stops = stops; }
    void setFraction(qreal fraction, Tone tone = Tone::Accent);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    qreal shownFraction() const { return m_from + (m_fraction - m_from) * m_fill.progress(); }

    int m_stops = 0;
    qreal m_from = 0;
    qreal m_fraction = 0;
    Tone m_tone = Tone::Accent;
    Motion m_fill{this};
};

} // namespace wordhall
