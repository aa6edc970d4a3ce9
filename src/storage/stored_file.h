#pragma once

#include "core/result.h"

#include <QJsonObject>

#include <functional>
#include <optional>

namespace wordhall {

using NoticeSink = std::function<void(const QString&)>;

/// A kind of JSON file: {"format": name, "version": version, ...}.
struct StoredFormat {
    QString name;
    int version = 1;
    /// Whether the rest of the object has the shape that this version expects.
    std::function<bool(const QJsonObject&)> isSound;

    enum class Verdict { Sound, Damaged, Newer };
    Verdict judge(const QJsonObject& json) const;
};

/// One JSON file that is never lost. Every change is applied to the latest contents under a lock,
/// and written atomically to the file and to its last good copy. Changes that cannot be written
/// stay in memory, are seen by read(), and are tried again.
class StoredFile {
    Q_DECLARE_TR_FUNCTIONS(StoredFile)

public:
    using Change = std::function<void(QJsonObject&)>;

    StoredFile(QString path, StoredFormat format, NoticeSink notify);

    const StoredFormat& format() const { return m_format; }
    QJsonObject read();
    void update(Change change);
    /// Like update(), for contents that do not depend on what was there.
    void replace(const QJsonObject& contents);
    /// Writes any waiting changes. True if none is left.
    bool flush();

    static QString newerVersionNotice(const QString& path);

private:
    enum class Condition { Missing, Sound, Damaged, Newer, Unreadable };
    struct Loaded {
        Condition condition;
        QJsonObject json;
    };

    QString copyPath() const { return m_path + ".bak"; }
    Loaded load(const QString& path) const;
    /// The best contents there are; `condition` is the main file's.
    Loaded loadWithFallback() const;
    std::optional<QString> writeWaitingChanges();
    /// Returns what to tell the user, or nothing if the file could not be moved.
    std::optional<QString> setAside(const QString& path, bool hasGoodCopy) const;
    void warn(const QString& message);

    QString m_path;
    StoredFormat m_format;
    NoticeSink m_notify;
    QList<Change> m_waiting;
    QString m_lastWarning;
};

} // namespace wordhall
