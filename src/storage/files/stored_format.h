#pragma once

#include <QJsonObject>

#include <functional>
#include <optional>

namespace wordhall {

/// A kind of stored data: {"format": name, "version": version, ...}.
struct StoredFormat {
    QString name;
    int version = 1;
    /// Whether the rest of the object has the shape that the current version expects.
    std::function<bool(const QJsonObject&)> isSound;
    /// Turns contents of version `from` into those of the next. It must not depend on anything
    /// else, so that a migration that is cut short can simply be run again.
    std::function<void(QJsonObject&, int from)> migrate;

    enum class Verdict { Sound, Damaged, Newer };
    /// Brings `json` up to the current version, and judges it.
    Verdict upgrade(QJsonObject& json) const;
    QJsonObject stamped(QJsonObject json) const;
};

/// How stored data is written as bytes.
struct StoredEncoding {
    /// An empty object for bytes that cannot be read.
    QJsonObject (*decode)(const QByteArray& bytes, const QString& path);
    std::optional<QByteArray> (*encode)(const QJsonObject& json, const QString& path);

    static StoredEncoding json();
};

} // namespace wordhall
