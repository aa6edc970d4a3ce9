#pragma once

#include "words/word_repository.h"

namespace wordhall {

/// The same ids, ordered by their words' code points.
QList<WordId> sortedByWord(const WordRepository& words, const QList<WordId>& ids);

} // namespace wordhall
