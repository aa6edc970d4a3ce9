#include "storage/stored_file.h"

#include "storage/atomic_write.h"
#include "storage/write_lock.h"

#include <QDateTime>
#include <QDir>
#include <QScopeGuard>

namespace wordhall {

StoredFile::StoredFile(QString path, StoredFormat format, StoreHost& host, StoredEncoding encoding)
    : m_path(std::move(path)), m_format(std::move(format)), m_host(host), m_encoding(encoding)
{
}

StoredFile::Loaded StoredFile::load(const QString& path) const
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {file.exists() ? Condition::Unreadable : Condition::Missing};
    const QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError)
        return {Condition::Unreadable};
    if (path == m_path && isCutShort(bytes))
        return {Condition::Damaged};
    QJsonObject json = m_encoding.decode(bytes, path);
    const int storedVersion = json.value("version").toInt();
    switch (m_format.upgrade(json)) {
    case StoredFormat::Verdict::Sound:
        return {Condition::Sound, json, storedVersion};
    case StoredFormat::Verdict::Newer:
        return {Condition::Newer};
    default:
        return {Condition::Damaged};
    }
}

// Half of an INI file still parses, so only its copy can show that the rest is missing.
bool StoredFile::isCutShort(const QByteArray& bytes) const
{
    QFile copy(copyPath());
    if (copy.size() <= bytes.size() || !copy.open(QIODevice::ReadOnly))
        return false;
    const QByteArray whole = copy.readAll();
    return whole.startsWith(bytes) && whole.trimmed() != bytes.trimmed();
}

StoredFile::Loaded StoredFile::loadWithFallback() const
{
    Loaded loaded = load(m_path);
    if (loaded.condition == Condition::Sound || loaded.condition == Condition::Newer)
        return loaded;
    Loaded copy = load(copyPath());
    if (copy.condition != Condition::Newer)
        copy.condition = loaded.condition;
    return copy;
}

QJsonObject StoredFile::read()
{
    Loaded loaded = loadWithFallback();
    if (loaded.condition != Condition::Sound && loaded.condition != Condition::Missing) {
        // Writing repairs a damaged file, and reports one that must be left alone.
        const QString failure = writeWaitingChanges().value_or(QString());
        if (!failure.isEmpty() && std::exchange(m_lastWarning, failure) != failure)
            m_host.tell(failure);
        loaded = loadWithFallback();
    }
    for (const Change& change : std::as_const(m_waiting))
        change(loaded.json);
    return loaded.json;
}

std::optional<Problem> StoredFile::readProblem() const
{
    switch (loadWithFallback().condition) {
    case Condition::Newer:
        return Problem{m_path, 0, tr("This file comes from a newer version of Wordhall.")};
    case Condition::Unreadable:
        return Problem{m_path, 0, tr("This file cannot be read.")};
    default:
        return std::nullopt;
    }
}

void StoredFile::update(Change change)
{
    m_waiting.append(std::move(change));
    flush();
}

void StoredFile::replace(const QJsonObject& contents)
{
    m_waiting.clear();
    update([contents](QJsonObject& json) { json = contents; });
}

void StoredFile::remove()
{
    m_waiting.clear();
    // The copy goes first, because it stands in for a missing file.
    QFile::remove(copyPath());
    if (!QFile::remove(m_path) && QFile::exists(m_path))
        replace({});
}

bool StoredFile::flush()
{
    if (m_waiting.isEmpty())
        return true;
    const std::optional<QString> failure = writeWaitingChanges();
    m_lastWarning = failure.value_or(QString());
    if (failure)
        m_host.writeFailed(*failure);
    return !failure;
}

std::optional<QString> StoredFile::writeWaitingChanges()
{
    // Told once the lock is free, because whoever listens may use this file.
    std::optional<QString> recovery;
    const auto tellRecovery = qScopeGuard([&] {
        if (recovery)
            m_host.tell(*recovery);
    });
    const WriteLock lock(m_path, m_host.patience());
    if (lock.isBusy())
        return QString();

    Loaded loaded = loadWithFallback();
    if (loaded.condition == Condition::Newer)
        return newerVersionNotice(m_path);
    if (loaded.condition == Condition::Unreadable) {
        return tr("%1 cannot be read, so changes to it are not saved.")
            .arg(QDir::toNativeSeparators(m_path));
    }
    if (loaded.json.isEmpty() && QFile::exists(copyPath()))
        recovery = setAside(copyPath(), false);
    if (loaded.condition == Condition::Damaged) {
        recovery = setAside(m_path, !loaded.json.isEmpty());
        if (!recovery)
            return cannotWriteNotice(m_path);
    }
    const bool isOlder = loaded.storedVersion > 0 && loaded.storedVersion < m_format.version;
    if (isOlder && !keepOlderVersion(loaded.storedVersion))
        return cannotWriteNotice(m_path);

    for (const Change& change : std::as_const(m_waiting))
        change(loaded.json);
    const std::optional<QByteArray> bytes = m_encoding.encode(m_format.stamped(loaded.json));
    if (!bytes || writeAtomically(m_path, *bytes))
        return cannotWriteNotice(m_path);
    m_waiting.clear();
    // If this fails, the older copy is still a good one.
    writeAtomically(copyPath(), *bytes);
    return std::nullopt;
}

bool StoredFile::keepOlderVersion(int version) const
{
    const QFileInfo place(m_path);
    const QString folder = keptFolder(place.path(), version);
    QFile original(place.exists() ? m_path : copyPath());
    return QDir().mkpath(folder) && original.open(QIODevice::ReadOnly) &&
           !writeAtomically(folder + u'/' + place.fileName(), original.readAll());
}

QString StoredFile::keptFolder(const QString& folder, int version)
{
    return folder + "/version-" + QString::number(version);
}

QString StoredFile::cannotWriteNotice(const QString& path)
{
    return tr("Wordhall cannot save in %1. The disk may be full or read-only. You can play on, "
              "and saving will be tried again.")
        .arg(QDir::toNativeSeparators(QFileInfo(path).path()));
}

QString StoredFile::newerVersionNotice(const QString& path)
{
    return tr("%1 comes from a newer version of Wordhall, so it is left as it is and changes "
              "to it are not saved.")
        .arg(QDir::toNativeSeparators(path));
}

std::optional<QString> StoredFile::setAside(const QString& path, bool hasGoodCopy) const
{
    const QString aside =
        unusedPath(path + ".damaged-" + QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss"));
    if (!QFile::rename(path, aside))
        return std::nullopt;
    const QString notice =
        hasGoodCopy
            ? tr("%1 was damaged. It was set aside as %2, and the last good copy is in use.")
            : tr("%1 was damaged and had no good copy. It was set aside as %2.");
    return notice.arg(QDir::toNativeSeparators(path), QFileInfo(aside).fileName());
}

} // namespace wordhall
