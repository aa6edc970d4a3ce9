#pragma once

#include "storage/storage.h"

namespace wordhall {

enum class BackupScope {
    /// Fails, naming the file, if anything stored cannot be read.
    Everything,
    /// For rescuing changes that cannot be saved in the data folder.
    WhatCanBeRead,
};

/// Writes a backup on any thread, unless `progress` says to stop. It gives notices of damaged logs.
using BackupJob =
    std::function<Result<QStringList>(const std::function<bool(int percent)>& progress)>;

/// Gathers what it needs from Storage.
Result<BackupJob> prepareBackup(Storage& storage, const QString& path,
                                BackupScope scope = BackupScope::Everything);

/// Every store, as one JSON file.
std::optional<Problem> writeBackup(Storage& storage, const QString& path,
                                   BackupScope scope = BackupScope::Everything);

/// Merges a backup into what is here, and removes nothing. A second restore changes nothing,
/// and a file that is refused changes nothing.
std::optional<Problem> restoreBackup(Storage& storage, const QString& path);
std::optional<Problem> restoreBackup(Storage& storage, const QByteArray& bytes,
                                     const QString& fileName);
/// Each player who has come in since `before`, with one of the same name who was here already.
QList<std::pair<Profile, Profile>> newNamesakes(Storage& storage, const QList<Profile>& before);
std::optional<Problem> mergeBackup(Storage& storage, QJsonObject backup, const QString& fileName);

} // namespace wordhall
