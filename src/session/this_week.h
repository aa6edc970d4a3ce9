#pragma once

#include "storage/storage.h"
#include "storage/stores/word_source.h"

#include <optional>

namespace wordhall {

/// Their class's list, else the one that a player has pinned on Home, unless it has been deleted.
std::optional<WordSource> thisWeek(Storage& storage, const Profile& player);
/// Pins a pack, a theme or a file. No list takes the pin away.
void pinThisWeek(Storage& storage, const Profile& player, const std::optional<WordSource>& list);
bool canBePinned(const WordSource& list);
QString titleOfList(Storage& storage, const WordSource& list);

} // namespace wordhall
