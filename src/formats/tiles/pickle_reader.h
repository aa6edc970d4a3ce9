#pragma once

#include "formats/tiles/letter_table.h"

namespace wordhall {

/// Whether the bytes start as a Python pickle does, even one that an editor has re-encoded.
bool looksLikePickle(const QByteArray& bytes);

/// Reads a pickled dictionary from text to numbers, of protocol 0 to 5. It only builds data: the
/// opcodes that name or call code are refused. A problem names no file yet.
Result<QList<LetterPair>> parsePickle(const QByteArray& bytes);

} // namespace wordhall
