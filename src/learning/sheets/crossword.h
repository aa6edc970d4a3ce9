#pragma once

#include "learning/sheets/sheet.h"
#include "words/random.h"

namespace wordhall {

constexpr int largestCrossword = 30;

/// Crosses as many of `words`, given as keys, as it can in one connected grid. Every run of two
/// or more letters, across or down, is one of them.
LetterGrid layOutCrossword(const QStringList& words, Random& random);

} // namespace wordhall
