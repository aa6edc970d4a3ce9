#pragma once

#include "core/result.h"
#include "storage/files/file_pair.h"
#include "storage/files/store_host.h"

namespace wordhall {

/// One file that is never lost. Changes that have not been written yet, or cannot be, stay in
/// memory, are seen by read(), and are tried again.
class StoredFile {
    Q_DECLARE_TR_FUNCTIONS(StoredFile)

public:
    using Change = FilePair::Change;

    StoredFile(QString path, StoredFormat format, StoreHost& host,
               StoredEncoding encoding = StoredEncoding::json());

    const QString& path() const { return m_files.path(); }
    QJsonObject read();
    /// Why read() cannot see what the file holds, if it cannot.
    std::optional<Problem> readProblem() const;
    void update(Change change);
    /// Like update(), through the host's queue. `change` may run on another thread, so it must use
    /// only its own copies, and applying it twice must be the same as once.
    void updateSoon(Change change);
    /// Like updateSoon(), for contents that do not depend on what was there.
    void replace(const QJsonObject& contents);
    /// Deletes the file and its copy.
    void remove();
    /// Writes any waiting changes. True if none is left.
    bool flush();

    static QString cannotWriteNotice(const QString& path);
    static QString newerVersionNotice(const QString& path);
    /// Where a file is kept as an earlier version wrote it.
    static QString keptFolder(const QString& folder, int version);

private:
    /// These return the reason for a failure, as in FilePair::Written.
    std::optional<QString> writeWaitingChanges();
    std::optional<QString> settle(const FilePair::Written& written);
    /// True if there was no failure.
    bool report(const std::optional<QString>& failure);

    FilePair m_files;
    StoreHost& m_host;
    QList<Change> m_waiting;
    /// The writes that are in the host's queue, and what the file will hold after them.
    int m_jobs = 0;
    QJsonObject m_beingWritten;
    QString m_lastWarning;
    FilePair::Loaded m_lastLoaded{FilePair::Condition::Missing};
};

} // namespace wordhall
