#pragma once

#include <QPainter>

namespace wordhall {

/// The mascot is a letter tile with a face.
struct Mascot {
    enum class Feeling { Watching, Cheering, Falling, Dazed };

    Feeling feeling = Feeling::Watching;
    /// While watching: from 0, carefree, to 1, terrified.
    qreal worry = 0;
    /// In degrees.
    qreal tilt = 0;
    bool hasLimbs = true;

    /// The limbs reach about 0.8 of `size` from the centre.
    void paint(QPainter& painter, QPointF centre, qreal size) const;
};

} // namespace wordhall
