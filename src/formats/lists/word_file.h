#pragma once

#include "formats/word_list_reader.h"

namespace wordhall {

/// How strictly a text list must have three parts.
enum class PartsWanted { Optional, IfDivided, Always };

/// The one path behind parseWordList() and parseThreePartFile().
Result<WordList> parseWordFile(const QByteArray& bytes, const QString& fileName,
                               const ReadOptions& options, PartsWanted wanted);

} // namespace wordhall
