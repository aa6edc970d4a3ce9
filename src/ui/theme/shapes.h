#pragma once

#include <QPainter>

namespace wordhall {

/// A rounded box whose border lies inside `rect`. An invalid colour is left out.
void paintBox(QPainter& painter, const QRectF& rect, qreal radius, const QColor& fill,
              const QColor& border = {}, qreal borderWidth = 1);

/// The ring round whatever has the keyboard's focus, just inside `rect`.
void paintFocusRing(QPainter& painter, const QRectF& rect, qreal radius);

QPen roundPen(const QColor& colour, qreal width);
/// Makes the painter fill shapes, with no outline.
void fillShape(QPainter& painter, const QColor& colour);

/// Rounds off the corners of a painted rectangle by covering them with the colour behind it.
/// Clipping to a rounded path would leave jagged edges.
void paintCorners(QPainter& painter, const QRectF& rect, qreal radius, const QColor& behind);

/// A round-ended line through points given as fractions of `rect`.
void paintStroke(QPainter& painter, const QRectF& rect, std::initializer_list<QPointF> points,
                 const QColor& colour, qreal width);

} // namespace wordhall
