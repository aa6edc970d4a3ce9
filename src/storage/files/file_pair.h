#pragma once

#include "storage/files/stored_format.h"
#include "storage/files/write_lock.h"

namespace wordhall {

/// A file and its last good copy, as they lie on disk. It keeps no state, so any thread may use it.
class FilePair {
public:
    using Change = std::function<void(QJsonObject&)>;

    enum class Condition { Missing, Sound, Damaged, Newer, Unreadable };
    struct Loaded {
        Condition condition;
        QJsonObject json;
        int storedVersion = 0;
        QByteArray bytes;
    };
    struct Written {
        /// The reason for a failure, which is empty if another writer is at work.
        std::optional<QString> failure;
        /// What to tell the user about a damaged file that was set aside.
        std::optional<QString> recovery;
    };

    FilePair(QString path, StoredFormat format, StoredEncoding encoding);

    const QString& path() const { return m_path; }
    QString copyPath() const { return m_path + ".bak"; }

    /// The best contents there are; `condition` is the main file's.
    /// If the file is still as it was when `last` was loaded, it is not parsed again.
    Loaded load(const Loaded* last = nullptr) const;
    /// Applies the changes to the latest contents under a lock, and replaces both files atomically.
    Written write(const QList<Change>& changes, WhenBusy whenBusy) const;

private:
    Loaded loadOne(const QString& path, const Loaded* last = nullptr) const;
    bool isCutShort(const QByteArray& bytes) const;
    bool keepOlderVersion(int version) const;
    /// Returns what to tell the user, or nothing if the file could not be moved.
    static std::optional<QString> setAside(const QString& path, bool hasGoodCopy);

    QString m_path;
    StoredFormat m_format;
    StoredEncoding m_encoding;
};

} // namespace wordhall
