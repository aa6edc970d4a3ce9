#pragma once

#include "core/result.h"

#include <functional>
#include <optional>

#include <QFileDevice>

namespace wordhall {

constexpr QFileDevice::Permissions ownerOnly = QFileDevice::ReadOwner | QFileDevice::WriteOwner;

enum class Readers {
    Owner,
    /// Whoever may read the user's other files, for one that is made to be passed on.
    AsUsual,
};

/// Replaces the file whole, or leaves it as it was and says why.
std::optional<Problem> writeAtomically(const QString& path, const QByteArray& bytes,
                                       Readers readers = Readers::Owner);
/// The same, piece by piece. `write` says whether it has written everything.
std::optional<Problem> writeAtomically(const QString& path,
                                       const std::function<bool(QIODevice&)>& write,
                                       Readers readers = Readers::Owner);

/// The same for a file that the user asked for. It tries for a moment longer, because a virus
/// scanner or a sync program may be holding the file.
std::optional<Problem> writeUserFile(const QString& path, const QByteArray& bytes,
                                     Readers readers = Readers::AsUsual);

std::optional<Problem> writeUserFile(const QString& path,
                                     const std::function<bool(QIODevice&)>& write, Readers readers);

/// Makes the folder, for its owner alone, if it is missing.
bool makePrivateFolder(const QString& path);
/// Closes a folder that others can look into, with those of its entries that match `ownNames` and
/// all below them. Anything else in it is not Wordhall's to change.
void closeToOthers(const QString& folder, const QStringList& ownNames);

/// Whether writing here would destroy a file that does not hold `mark`.
bool holdsSomethingElse(const QString& path, QByteArrayView mark);

/// `wanted`, or if that is taken, the same with a number added.
QString unusedPath(const QString& wanted);

} // namespace wordhall
