#pragma once

#include "formats/tiles/letter_table.h"

namespace wordhall {

struct LetterRows {
    QList<LetterPair> counts;
    QList<LetterPair> values;
    QStringList notices;
};

/// Reads rows of a letter and one or two numbers. A lone number has the given role; of two, the
/// first is the count, unless a header row says otherwise. A problem names no file yet.
Result<LetterRows> parseLetterRows(QStringView text, NumberRole loneNumber);

} // namespace wordhall
