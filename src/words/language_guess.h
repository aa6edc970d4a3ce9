#pragma once

#include "formats/word_list.h"

namespace wordhall {

/// The built-in language whose dictionary knows most of a sample of the entries; English unless
/// another knows more.
QString likeliestLanguage(const WordList& entries);

} // namespace wordhall
