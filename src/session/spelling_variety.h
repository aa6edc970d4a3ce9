#pragma once

#include "storage/stores/preferences.h"

namespace wordhall {

namespace preference {

/// "british" or "american"; empty to follow the system's territory.
inline const Preference<QString> spellingVariety{"words/spellingVariety", {}};

} // namespace preference

/// The variety in which a language's built-in secrets are spelt, for WordOptions.
QString spellingVariety(const Preferences& preferences, const QString& language);

/// Keeps the built-in texts in that variety from now on.
void followSpellingVariety(Preferences& preferences);

} // namespace wordhall
