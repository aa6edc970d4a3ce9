#pragma once

#include "storage/stores/profile.h"

#include <QIcon>

namespace wordhall {

/// A tile in the player's colour, with their initial.
QIcon avatarIcon(const Profile& player);

/// By name, as the interface language sorts them.
QList<Profile> sortedByName(QList<Profile> players);

} // namespace wordhall
