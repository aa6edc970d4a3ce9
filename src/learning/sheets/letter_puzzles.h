#pragma once

#include "learning/sheets/sheet.h"
#include "words/random.h"

#include <functional>

namespace wordhall {

/// The letters of a word as a reader sees them, each with its accents.
QList<SheetLetter> sheetLettersOf(const QString& word);
QString joined(const QList<SheetLetter>& letters);

/// Hides a share that grows with the level. Empty for a word of one letter.
QList<SheetLetter> withLettersMissing(const QString& word, Difficulty level, Random& random);

/// Mixes each word of a phrase by itself; an easy one keeps its first letter where it can, and a
/// hard phrase is mixed as a whole. Empty if no mixture is both different and `acceptable`.
QList<SheetLetter> scrambled(const QString& word, Difficulty level, Random& random,
                             const std::function<bool(const QString&)>& acceptable);

} // namespace wordhall
