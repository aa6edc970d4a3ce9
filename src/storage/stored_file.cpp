#include "storage/stored_file.h"

#include "storage/atomic_write.h"

#include <QDateTime>
#include <QDir>
#include <QJsonDocument>
#include <QLockFile>
#include <QScopeGuard>

namespace wordhall {

StoredFormat::Verdict StoredFormat::judge(const QJsonObject& json) const
{
    const double found = json["version"].toDouble();
    if (found > version)
        return Verdict::Newer;
    return json["format"] == name && found >= 1 && isSound(json) ? Verdict::Sound
                                                                 : Verdict::Damaged;
}

StoredFile::StoredFile(QString path, StoredFormat format, NoticeSink notify)
    : m_path(std::move(path)), m_format(std::move(format)), m_notify(std::move(notify))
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
    const QJsonObject json = QJsonDocument::fromJson(bytes).object();
    switch (m_format.judge(json)) {
    case StoredFormat::Verdict::Sound:
        return {Condition::Sound, json};
    case StoredFormat::Verdict::Newer:
        return {Condition::Newer};
    default:
        return {Condition::Damaged};
    }
}

StoredFile::Loaded StoredFile::loadWithFallback() const
{
    Loaded loaded = load(m_path);
    if (loaded.condition == Condition::Sound || loaded.condition == Condition::Newer)
        return loaded;
    const Loaded copy = load(copyPath());
    return copy.condition == Condition::Newer ? copy : Loaded{loaded.condition, copy.json};
}

QJsonObject StoredFile::read()
{
    Loaded loaded = loadWithFallback();
    if (loaded.condition != Condition::Sound && loaded.condition != Condition::Missing) {
        // Writing repairs a damaged file, and reports one that must be left alone.
        if (const std::optional<QString> failure = writeWaitingChanges())
            warn(*failure);
        loaded = loadWithFallback();
    }
    for (const Change& change : std::as_const(m_waiting))
        change(loaded.json);
    return loaded.json;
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

bool StoredFile::flush()
{
    if (m_waiting.isEmpty())
        return true;
    const std::optional<QString> failure = writeWaitingChanges();
    if (failure)
        warn(*failure);
    else
        m_lastWarning.clear();
    return !failure;
}

std::optional<QString> StoredFile::writeWaitingChanges()
{
    const QString folder = QFileInfo(m_path).path();
    const QString cannotWrite =
        tr("Wordhall cannot save in %1. The disk may be full or read-only. You can play on, and "
           "saving will be tried again.")
            .arg(QDir::toNativeSeparators(folder));

    // Told once the lock is free, because whoever listens may use this file.
    std::optional<QString> recovery;
    const auto tellRecovery = qScopeGuard([&] {
        if (recovery)
            m_notify(*recovery);
    });

    QDir().mkpath(folder);
    QLockFile lock(m_path + ".lock");
    // A writer killed before it signed the lock leaves one that only its age gives away.
    lock.setStaleLockTime(2000);
    if (!lock.tryLock(8000))
        return cannotWrite;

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
            return cannotWrite;
    }

    for (const Change& change : std::as_const(m_waiting))
        change(loaded.json);
    loaded.json["format"] = m_format.name;
    loaded.json["version"] = m_format.version;
    const QByteArray bytes = QJsonDocument(loaded.json).toJson(QJsonDocument::Compact) + '\n';
    if (writeAtomically(m_path, bytes))
        return cannotWrite;
    m_waiting.clear();
    // If this fails, the older copy is still a good one.
    writeAtomically(copyPath(), bytes);
    return std::nullopt;
}

QString StoredFile::newerVersionNotice(const QString& path)
{
    return tr("%1 comes from a newer version of Wordhall, so it is left as it is and changes "
              "to it are not saved.")
        .arg(QDir::toNativeSeparators(path));
}

std::optional<QString> StoredFile::setAside(const QString& path, bool hasGoodCopy) const
{
    const QString stem =
        path + ".damaged-" + QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss");
    QString aside = stem;
    for (int number = 2; QFile::exists(aside); ++number)
        aside = stem + u'-' + QString::number(number);
    if (!QFile::rename(path, aside))
        return std::nullopt;
    const QString notice =
        hasGoodCopy
            ? tr("%1 was damaged. It was set aside as %2, and the last good copy is in use.")
            : tr("%1 was damaged and had no good copy. It was set aside as %2.");
    return notice.arg(QDir::toNativeSeparators(path), QFileInfo(aside).fileName());
}

void StoredFile::warn(const QString& message)
{
    if (std::exchange(m_lastWarning, message) != message)
        m_notify(message);
}

} // namespace wordhall
