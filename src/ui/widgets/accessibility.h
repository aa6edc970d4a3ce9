#pragma once

#include <QString>

class QWidget;

namespace wordhall {

/// Gives each widget the QAccessible::Role that its class names in Q_CLASSINFO("AccessibleRole").
void installAccessibleRoles();

/// Has a screen reader speak `text` now.
void announce(QWidget* source, const QString& text);

} // namespace wordhall
