#pragma once

#include "storage/storage.h"

namespace wordhall {

WordSource sourceOf(const Assignment& set);
/// This week's list of each class that the player is in.
QList<Assignment> weeksListsOf(Storage& storage, const Profile& player);
/// The tests that the player may begin now.
QList<Assignment> testsOpenTo(Storage& storage, const Profile& player);
/// Why the player may not begin the test of this assignment, or go on with it.
std::optional<Problem> testRefusal(Storage& storage, const Profile& player,
                                   const QString& assignment, bool hasBegun);
/// The class's test that the player was sitting when the window closed, if they may go on with it.
std::optional<SavedGame> interruptedTest(Storage& storage, const Profile& player);

} // namespace wordhall
