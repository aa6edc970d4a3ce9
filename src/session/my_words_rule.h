#pragma once

#include "storage/storage.h"

namespace wordhall {

/// Adds a typed word to a language's dictionary, or hides it. Returns the word as it is stored.
Result<QString> changeMyWord(Storage& storage, const QString& language, const QString& typed,
                             MyWords::Status status);

} // namespace wordhall
