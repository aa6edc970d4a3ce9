#pragma once

#include "formats/document.h"
#include "formats/read_guard.h"
#include "formats/word_file.h"

namespace wordhall {

/// The entries of one sheet, as the judge and the user would have them. There may be none.
Result<WordList> readSheet(const Sheet& sheet, const ReadOptions& options, PartsWanted wanted,
                           ReadProgress& progress);

} // namespace wordhall
