#pragma once

#include <QString>

namespace wordhall {

/// Case follows `language` (a code such as "tr"), never the system locale.
QString lowerCased(const QString& text, QStringView language);
QString upperCased(const QString& text, QStringView language);

} // namespace wordhall
