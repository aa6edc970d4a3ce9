#pragma once

#include <QString>

class QWidget;

namespace wordhall {

/// Forms give a widget its part in the design through a dynamic property, "role".
///   labels    title, subtitle, heading, figure, caption, small, plain, muted, error, success
///   buttons   primary, quiet
///   frames    card, notice
QString roleOf(const QWidget* widget);
void setRole(QWidget* widget, const QString& role);

/// Gives a widget its role's font and colour, and scales the sizes that its form set.
void applyLook(QWidget* widget);

} // namespace wordhall
