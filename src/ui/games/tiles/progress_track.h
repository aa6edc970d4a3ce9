#pragma once

#include "ui/widgets/motion.h"

#include <QWidget>

namespace wordhall {

/// A bar that fills smoothly: a clock, a racer's lane or, with stops, the ranks.
class ProgressTrack : public QWidget {
    Q_OBJECT
    Q_CLASSINFO("AccessibleRole", "Graphic")

public:
    enum class Tone { Accent, Muted, Urgent };

    explicit ProgressTrack(QWidget* parent = nullptr) : QWidget(parent) {}

    /// Evenly spaced, from one end to the other. Their names show where there is room.
    void setStops(const QStringList& names) { m_stops = names; }
    void setFraction(qreal fraction, Tone tone = Tone::Accent);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void paintName(QPainter& painter, qsizetype stop, qreal centre, bool isPassed) const;
    qreal shownFraction() const { return m_from + (m_fraction - m_from) * m_fill.progress(); }

    QStringList m_stops;
    bool m_showsNames = false;
    qreal m_from = 0;
    qreal m_fraction = 0;
    Tone m_tone = Tone::Accent;
    Motion m_fill{this};
};

} // namespace wordhall
