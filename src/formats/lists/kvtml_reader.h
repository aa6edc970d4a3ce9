#pragma once

#include "formats/read_guard.h"
#include "formats/word_list.h"

namespace wordhall {

/// Reads the first language of a KVTML file. A non-empty `language` overrides the file's own.
Result<WordList> parseKvtml(const QString& text, const QString& fileName, const QString& language,
                            ReadProgress& progress);

} // namespace wordhall
