#include "storage/files/file_pair.h"

#include "storage/files/atomic_write.h"
#include "storage/files/stored_file.h"

#include <QDateTime>
#include <QDir>

namespace wordhall {

FilePair::FilePair(QString path, StoredFormat format, StoredEncoding encoding)
    : m_path(std::move(path)), m_format(std::move(format)), m_encoding(encoding)
{
}

FilePair::Loaded FilePair::loadOne(const QString& path, const Loaded* last) const
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {file.exists() ? Condition::Unreadable : Condition::Missing};
    const QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError)
        return {Condition::Unreadable};
    if (last && last->condition == Condition::Sound && last->bytes == bytes)
        return *last;
    if (path == m_path && isCutShort(bytes))
        return {Condition::Damaged};
    QJsonObject json = m_encoding.decode(bytes, path);
    const int storedVersion = json.value("version").toInt();
    switch (m_format.upgrade(json)) {
    case StoredFormat::Verdict::Sound:
        return {Condition::Sound, json, storedVersion, bytes};
    case StoredFormat::Verdict::Newer:
        return {Condition::Newer};
    default:
        return {Condition::Damaged};
    }
}

// Half of an INI file still parses, so only its copy can show that the rest is missing.
bool FilePair::isCutShort(const QByteArray& bytes) const
{
    QFile copy(copyPath());
    if (copy.size() <= bytes.size() || !copy.open(QIODevice::ReadOnly))
        return false;
    const QByteArray whole = copy.readAll();
    return whole.startsWith(bytes) && whole.trimmed() != bytes.trimmed();
}

FilePair::Loaded FilePair::load(const Loaded* last) const
{
    Loaded loaded = loadOne(m_path, last);
    if (loaded.condition == Condition::Sound || loaded.condition == Condition::Newer)
        return loaded;
    Loaded copy = loadOne(copyPath());
    if (copy.condition != Condition::Newer)
        copy.condition = loaded.condition;
    return copy;
}

FilePair::Written FilePair::write(const QList<Change>& changes, WhenBusy whenBusy) const
{
    const WriteLock lock(m_path, whenBusy);
    if (lock.isBusy())
        return {QString()};

    Loaded loaded = load();
    if (loaded.condition == Condition::Newer)
        return {StoredFile::newerVersionNotice(m_path)};
    if (loaded.condition == Condition::Unreadable) {
        return {StoredFile::tr("%1 cannot be read, so changes to it are not saved.")
                    .arg(QDir::toNativeSeparators(m_path))};
    }
    std::optional<QString> recovery;
    const auto failed = [&] { return Written{StoredFile::cannotWriteNotice(m_path), recovery}; };
    if (loaded.json.isEmpty() && QFile::exists(copyPath()))
        recovery = setAside(copyPath(), false);
    if (loaded.condition == Condition::Damaged) {
        recovery = setAside(m_path, !loaded.json.isEmpty());
        if (!recovery)
            return failed();
    }
    const bool isOlder = loaded.storedVersion > 0 && loaded.storedVersion < m_format.version;
    if (isOlder && !keepOlderVersion(loaded.storedVersion))
        return failed();

    for (const Change& change : changes)
        change(loaded.json);
    const std::optional<QByteArray> bytes =
        m_encoding.encode(m_format.stamped(loaded.json), m_path);
    if (!bytes || writeAtomically(m_path, *bytes))
        return failed();
    // If this fails, the older copy is still a good one.
    writeAtomically(copyPath(), *bytes);
    return {std::nullopt, recovery};
}

bool FilePair::keepOlderVersion(int version) const
{
    const QFileInfo place(m_path);
    const QString folder = StoredFile::keptFolder(place.path(), version);
    QFile original(place.exists() ? m_path : copyPath());
    return makePrivateFolder(folder) && original.open(QIODevice::ReadOnly) &&
           !writeAtomically(folder + u'/' + place.fileName(), original.readAll());
}

std::optional<QString> FilePair::setAside(const QString& path, bool hasGoodCopy)
{
    const QString aside =
        unusedPath(path + ".damaged-" + QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss"));
    if (!QFile::rename(path, aside))
        return std::nullopt;
    const QString notice =
        hasGoodCopy
            ? StoredFile::tr(
                  "%1 was damaged. It was set aside as %2, and the last good copy is in use.")
            : StoredFile::tr("%1 was damaged and had no good copy. It was set aside as %2.");
    return notice.arg(QDir::toNativeSeparators(path), QFileInfo(aside).fileName());
}

} // namespace wordhall
