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

/// Whether `text` is one letter, or a name for the blank.
bool isTileName(QStringView text);
/// The same, or two letters, which alone could as well be a word of a title.
bool isTileOrPairName(QStringView text);
bool nameTheSameTile(QStringView one, QStringView other);

/// The tiles of a file that lists each on a line of its own, with its value. Nothing unless letters
/// repeat, and always with the same number.
std::optional<BagFile> tilesOneALine(const QList<LetterPair>& pairs, const QString& language);

/// Checks each pair and keys it by its upper-case letter. Throws ReadRefused. In a dictionary, "a"
/// and "A" are different keys, and fine if their numbers agree.
LetterNumbers letterNumbersFrom(const QList<LetterPair>& pairs, BagFileKind kind,
                                const QString& language, bool isDictionary = false);

/// "é" for "\u00e9". No other escape can be part of a letter or a number.
QString withPythonEscapesRead(const QString& text);

struct LetterRows {
    QList<LetterPair> counts;
    QList<LetterPair> values;
    QStringList notices;
};

/// Reads rows of a letter and one or two numbers. A lone number is what that kind of file holds; of
/// two, the first is the count, unless a header row says otherwise. Throws ReadRefused.
LetterRows parseLetterRows(QStringView text, BagFileKind kind);

/// Whether the bytes start as a Python pickle does, even one that an editor has re-encoded.
bool looksLikePickle(const QByteArray& bytes);

/// Reads a pickled dictionary from text to numbers, of protocol 0 to 5. It only builds data: the
/// opcodes that name or call code are refused. Throws ReadRefused.
QList<LetterPair> parsePickle(const QByteArray& bytes);

} // namespace wordhall
