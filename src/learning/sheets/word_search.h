#pragma once

#include "learning/sheets/sheet.h"
#include "learning/sheets/word_trie.h"
#include "words/random.h"

namespace wordhall {

constexpr int largestWordSearch = 26;

/// Hides `words`, given as keys, in a square that is filled up from `alphabet`. Easy words run
/// along and down, medium ones also slant, and hard ones also run backwards.
///
/// No line of the grid spells a word a second time, or an `unwelcome` one, except inside a hidden
/// word, where it cannot be helped: CAT is in CATTLE, and also once by itself.
LetterGrid layOutWordSearch(const QStringList& words, const QString& alphabet, Difficulty level,
                            WordTrie unwelcome, Random& random);

} // namespace wordhall
