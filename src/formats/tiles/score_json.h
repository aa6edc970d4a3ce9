#pragma once

#include "formats/tiles/letter_table.h"

namespace wordhall {

/// Reads a flat JSON object, or the same as Python prints it. QJsonDocument would silently keep
/// only one of two equal keys, and knows no line numbers. A problem names no file yet.
Result<QList<LetterPair>> parseScoreJson(QStringView text);

} // namespace wordhall
