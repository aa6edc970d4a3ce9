#pragma once

#include "formats/importers/document.h"
#include "formats/read_guard.h"
#include "formats/word_file.h"

namespace wordhall {

/// The entries of one sheet, in WordList::entries. There may be none.
Result<WordList> readSheet(const DocumentSheet& sheet, const ReadOptions& options,
                           PartsWanted wanted, ReadProgress& progress);

} // namespace wordhall
