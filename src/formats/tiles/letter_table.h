#pragma once

#include "formats/tile_files.h"

#include <optional>

namespace wordhall {

/// A letter and its number as a file spells them. `line` is 0 in a pickle.
struct LetterPair {
    int line = 0;
    QString letter;
    QString number;
};

enum class NumberRole { Count, Value };

/// Whether `text` is one letter, or a name for the blank.
bool isTileName(QStringView text);
/// The same, or two letters, which alone could as well be a word of a title.
bool isTileOrPairName(QStringView text);
bool nameTheSameTile(QStringView one, QStringView other);

/// The tiles of a file that lists each on a line of its own, with its value. Nothing unless letters
/// repeat, and always with the same number.
std::optional<TileFile> tilesOneALine(const QList<LetterPair>& pairs, const QString& language);

/// In a dictionary, "a" and "A" are different keys, and fine if their numbers agree.
enum class BothCases { Refuse, AcceptIfEqual };

/// Checks each pair and keys it by its upper-case letter. A problem names no file yet.
Result<LetterNumbers> letterNumbersFrom(const QList<LetterPair>& pairs, NumberRole role,
                                        const QString& language, BothCases bothCases);

} // namespace wordhall
