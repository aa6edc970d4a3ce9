#pragma once

#include "core/progress_report.h"
#include "storage/storage.h"

namespace wordhall {

enum class BackupScope {
    /// Fails, naming the file, if anything stored cannot be read.
    Everything,
    /// For rescuing changes that cannot be saved in the data folder.
    WhatCanBeRead,
};

/// Writes or restores a backup on any thread, and gives the notices that this raised.
using BackupJob = std::function<Result<QStringList>(const ProgressReport& progress)>;

/// Gathers what it needs from Storage.
Result<BackupJob> prepareBackup(Storage& storage, const QString& path,
                                BackupScope scope = BackupScope::Everything);

/// Every store, as one JSON file.
std::optional<Problem> writeBackup(Storage& storage, const QString& path,
                                   BackupScope scope = BackupScope::Everything);

/// Merges a backup into what is here, and removes nothing. A second restore changes nothing,
/// and a file that is refused changes nothing.
std::optional<Problem> restoreBackup(Storage& storage, const QString& path,
                                     const ProgressReport& progress = {});
std::optional<Problem> restoreBackup(Storage& storage, const QByteArray& bytes,
                                     const QString& fileName);
/// Works on the folders as a second program would, so call Storage::noticeOtherWriter() afterwards.
/// What was merged before it is stopped stays, and restoring again brings the rest.
BackupJob prepareRestore(Storage& storage, const QString& path);
/// Each player who has come in since `before`, with one of the same name who was here already.
QList<std::pair<Profile, Profile>> newNamesakes(Storage& storage, const QList<Profile>& before);
std::optional<Problem> mergeBackup(Storage& storage, QJsonObject backup, const QString& fileName,
                                   const ProgressReport& progress = {});

} // namespace wordhall
