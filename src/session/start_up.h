#pragma once

#include "core/result.h"

namespace wordhall {

/// What both programs do first, once their application object exists.
void startUp();

/// Switches every translated string to `language`. English has a catalogue too, for its plurals.
void installTranslations(const QString& language);
/// The first of the system's languages that Wordhall speaks, else English.
QString systemLanguage();

/// The value of --seed: any whole number that fits in 64 bits.
Result<quint64> parseSeed(const QString& text);

} // namespace wordhall
