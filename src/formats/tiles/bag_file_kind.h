#pragma once

#include <QString>

#include <optional>

namespace wordhall {

enum class BagFileKind { Tiles, Scores };

/// What a dropped file is meant to be; nothing if it is more likely a word list. A tile file with
/// a bad row is still a tile file, so that it gets that row's error.
std::optional<BagFileKind> bagFileKindOf(const QString& path);

} // namespace wordhall
