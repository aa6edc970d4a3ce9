#pragma once

#include "storage/profile.h"

namespace wordhall {

/// A game's saved state, with a neutral label wherever it names this player.
QJsonValue withoutName(const QJsonValue& json, const Profile& player);

/// Deletes the set-aside damaged files in `folder` that mention the player, since they cannot be
/// edited.
void eraseFromDamagedFiles(const QString& folder, const Profile& player);

} // namespace wordhall
