#pragma once

#include "core/result.h"

#include <optional>

namespace wordhall {

/// Replaces the file whole, or leaves it as it was and says why.
std::optional<Problem> writeAtomically(const QString& path, const QByteArray& bytes);

} // namespace wordhall
