#pragma once

#include "formats/word_list_reader.h"

namespace wordhall {

/// UTF-8 text that reads back as the same entries. Each needs a difficulty.
QByteArray writeThreePartFile(const QList<WordEntry>& entries);

} // namespace wordhall
