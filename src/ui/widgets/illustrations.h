#pragma once

#include <QIcon>
#include <QPainter>

namespace wordhall {

enum class PictureKind { Balloons, Gallows };

/// Hangman's scene after `misses` wrong guesses, 0 to 7. A fraction shows the next one happening.
/// Once the word is solved or lost, `finale` runs from 0 to 1 through the cheer or the fall.
void paintHangmanScene(QPainter& painter, const QRectF& rect, PictureKind kind, qreal misses,
                       bool solved, qreal finale = 1);

/// The application's icon, on a square of any size.
void paintAppIcon(QPainter& painter, const QRectF& rect);
QIcon appIcon();

} // namespace wordhall
