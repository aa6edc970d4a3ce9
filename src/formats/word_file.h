#pragma once

#include "formats/word_list_reader.h"

namespace wordhall {

/// How strictly a text list must have three parts.
enum class PartsWanted { Optional, IfDivided, Always };

/// The one path behind every reader of word lists.
Result<WordList> readWordFile(const QString& path, const ReadOptions& options, PartsWanted wanted);
Result<WordList> parseWordFile(QByteArray bytes, const QString& fileName,
                               const ReadOptions& options, PartsWanted wanted);

} // namespace wordhall
