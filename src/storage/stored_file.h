#pragma once

#include "core/result.h"
#include "storage/store_host.h"
#include "storage/stored_format.h"

namespace wordhall {

/// One file that is never lost. Every change is applied to the latest contents under a lock, and
/// written atomically to the file and to its last good copy. Changes that cannot be written stay
/// in memory, are seen by read(), and are tried again.
class StoredFile {
    Q_DECLARE_TR_FUNCTIONS(StoredFile)

public:
    using Change = std::function<void(QJsonObject&)>;

    StoredFile(QString path, StoredFormat format, StoreHost& host,
               StoredEncoding encoding = StoredEncoding::json());

    const QString& path() const { return m_path; }
    QJsonObject read();
    /// Why read() cannot see what the file holds, if it cannot.
    std::optional<Problem> readProblem() const;
    void update(Change change);
    /// Like update(), for contents that do not depend on what was there.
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
    enum class Condition { Missing, Sound, Damaged, Newer, Unreadable };
    struct Loaded {
        Condition condition;
        QJsonObject json;
        int storedVersion = 0;
    };

    QString copyPath() const { return m_path + ".bak"; }
    Loaded load(const QString& path) const;
    bool isCutShort(const QByteArray& bytes) const;
    /// The best contents there are; `condition` is the main file's.
    Loaded loadWithFallback() const;
    /// Returns the reason for a failure, which is empty if another writer is at work.
    std::optional<QString> writeWaitingChanges();
    bool keepOlderVersion(int version) const;
    /// Returns what to tell the user, or nothing if the file could not be moved.
    std::optional<QString> setAside(const QString& path, bool hasGoodCopy) const;

    QString m_path;
    StoredFormat m_format;
    StoreHost& m_host;
    StoredEncoding m_encoding;
    QList<Change> m_waiting;
    QString m_lastWarning;
};

} // namespace wordhall
