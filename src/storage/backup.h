#pragma once

#include "storage/storage.h"

namespace wordhall {

/// Scores, progress, packs, My words, saved games and settings, as one JSON file.
std::optional<Problem> writeBackup(Storage& storage, const QString& path);

/// Merges a backup into what is here, and removes nothing. A second restore changes nothing,
/// and a file that is refused changes nothing.
std::optional<Problem> restoreBackup(Storage& storage, const QString& path);
std::optional<Problem> restoreBackup(Storage& storage, const QByteArray& bytes,
                                     const QString& fileName);

} // namespace wordhall
