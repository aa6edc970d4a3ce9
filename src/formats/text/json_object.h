#pragma once

#include "formats/read_guard.h"

#include <QJsonObject>

namespace wordhall {

/// A JSON file that Wordhall wrote, even if an editor has saved it in another encoding since.
/// Text that does not begin as an object gives an empty one. Throws ReadRefused.
QJsonObject jsonObjectIn(const QByteArray& bytes);

} // namespace wordhall
