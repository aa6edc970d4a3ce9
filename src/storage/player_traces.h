#pragma once

#include "storage/stores/profile.h"

namespace wordhall {

/// A game's saved state, with another name wherever a seat or the player bears this one.
QJsonValue withNameReplaced(const QJsonValue& json, const QString& name, const QString& other);
/// What stands in a seat for a player who has been removed. Seats must stay distinct.
QString standInFor(const Profile& player);

/// Stored data of any kind, without the records, keys and mentions that bear one of these ids.
QJsonValue withoutIds(const QJsonValue& json, const QStringList& ids);

/// Blanks the player's name and ids in the set-aside damaged files in `folder`, which cannot be
/// parsed but may hold all that is left of other players' data.
void eraseFromDamagedFiles(const QString& folder, const Profile& player);

} // namespace wordhall
