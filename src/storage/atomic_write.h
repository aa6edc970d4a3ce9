#pragma once

#include "core/result.h"

#include <optional>

namespace wordhall {

/// Replaces the file whole, or leaves it as it was and says why.
std::optional<Problem> writeAtomically(const QString& path, const QByteArray& bytes);
/// The same for a file that the user asked for. It tries for a moment longer, because a virus
/// scanner or a sync program may be holding the file.
std::optional<Problem> writeUserFile(const QString& path, const QByteArray& bytes);

/// `wanted`, or if that is taken, the same with a number added.
QString unusedPath(const QString& wanted);

} // namespace wordhall
