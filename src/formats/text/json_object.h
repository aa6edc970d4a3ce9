#pragma once

#include "core/result.h"

#include <QJsonObject>

namespace wordhall {

/// A JSON file that Wordhall wrote, even if an editor has saved it in another encoding since.
/// Text that does not begin as an object gives an empty one.
Result<QJsonObject> parseJsonObject(const QByteArray& bytes, const QString& fileName);

} // namespace wordhall
