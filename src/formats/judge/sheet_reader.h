#pragma once

#include "formats/document.h"
#include "formats/word_list_reader.h"

namespace wordhall {

/// The entries of one sheet, as the judge and the user would have them. There may be none.
WordList readSheet(const Sheet& sheet, const ReadOptions& options, Parts wanted);

} // namespace wordhall
