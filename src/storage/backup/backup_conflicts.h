#pragma once

#include "storage/storage.h"

namespace wordhall {

/// Two kinds of id are made without asking any other computer: a word file's, and that of a player
/// of 1.0. Where one means something else here, this gives it a new id throughout an up-to-date
/// backup. The same backup always gets the same ids. Whoever was removed here is left out of it. A
/// pack that is here already under another id is not restored, so whoever has it as This week is
/// pointed at the one that is here.
void resolveIdConflicts(Storage& storage, QJsonObject& backup);

} // namespace wordhall
