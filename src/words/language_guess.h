#pragma once

#include "formats/word_list.h"

namespace wordhall {

/// The built-in language whose dictionary knows most of a sample of the entries; English unless
/// another knows more.
QString likeliestLanguage(const WordList& list);

/// The language that a list is played in. For one that names none it is English, unless its script
/// runs right to left or is Korean.
QString languageOfList(const WordList& list);

/// A sentence about the games that suit a list in a script with no alphabet; else empty.
QString scriptNotice(const WordList& list);

} // namespace wordhall
