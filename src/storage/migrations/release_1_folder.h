#pragma once

#include "storage/storage.h"

namespace wordhall::release1 {

/// Takes in what release 1.0 left in the data folder, and then moves those files aside. It is safe
/// to kill at any point, because taking something in twice changes nothing. Returns the problem
/// with any file that had to be left where it is.
std::optional<Problem> upgradeFolder(Storage& storage);

/// Removes a player from the files that were kept aside.
void eraseFromKeptFiles(const QString& folder, const Profile& player);

} // namespace wordhall::release1
