#pragma once

#include <QString>

namespace wordhall {

/// Composes accents, makes line ends LF and spaces, hyphens and apostrophes plain, and removes
/// invisible characters. Takes linear time on any text.
QString normalizedText(QString text);

} // namespace wordhall
