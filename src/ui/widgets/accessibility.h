#pragma once

#include <QString>

class QWidget;

namespace wordhall {

/// Gives Wordhall's own widgets their roles.
void installAccessibleRoles();

/// Has a screen reader speak `text` now.
void announce(QWidget* source, const QString& text);

} // namespace wordhall
