#pragma once

#include "storage/storage.h"

#include <functional>

class QMenu;

namespace wordhall {

/// Adds the user's packs, newest first, and the themes.
void addPacksTo(QMenu* menu, Storage& storage, const std::function<void(const WordPack&)>& chosen);

} // namespace wordhall
