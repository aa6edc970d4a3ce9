#include "storage/files/stored_file.h"

#include <QDir>

namespace wordhall {

StoredFile::StoredFile(QString path, StoredFormat format, StoreHost& host, StoredEncoding encoding)
    : m_files(std::move(path), std::move(format), encoding), m_host(host)
{
}

QJsonObject StoredFile::read()
{
    // On Windows a file that is open cannot be replaced, so the writer is left alone.
    if (m_jobs > 0)
        return m_beingWritten;
    FilePair::Loaded loaded = m_lastLoaded = m_files.load(&m_lastLoaded);
    if (loaded.condition != FilePair::Condition::Sound &&
        loaded.condition != FilePair::Condition::Missing) {
        // Writing repairs a damaged file, and reports one that must be left alone.
        const QString failure = writeWaitingChanges().value_or(QString());
        if (!failure.isEmpty() && std::exchange(m_lastWarning, failure) != failure)
            m_host.tell(failure);
        loaded = m_files.load();
    }
    for (const Change& change : std::as_const(m_waiting))
        change(loaded.json);
    return loaded.json;
}

std::optional<Problem> StoredFile::readProblem() const
{
    m_host.writes().finish();
    switch (m_files.load().condition) {
    case FilePair::Condition::Newer:
        return Problem{path(), 0, tr("This file comes from a newer version of Wordhall.")};
    case FilePair::Condition::Unreadable:
        return Problem{path(), 0, tr("This file cannot be read.")};
    default:
        return std::nullopt;
    }
}

void StoredFile::update(Change change)
{
    m_host.writes().finish();
    m_waiting.append(std::move(change));
    flush();
}

void StoredFile::updateSoon(Change change)
{
    m_beingWritten = read();
    change(m_beingWritten);
    m_waiting.append(std::move(change));
    ++m_jobs;
    m_host.writes().post(
        [this, files = m_files, changes = m_waiting, whenBusy = m_host.whenBusy()] {
            return [this, written = files.write(changes, whenBusy)] {
                // A later job carries these changes too, so it has the last word.
                if (--m_jobs > 0) {
                    if (written.recovery)
                        m_host.tell(*written.recovery);
                    return;
                }
                report(settle(written));
            };
        });
}

void StoredFile::replace(const QJsonObject& contents)
{
    m_waiting.clear();
    updateSoon([contents](QJsonObject& json) { json = contents; });
}

void StoredFile::remove()
{
    m_host.writes().finish();
    m_waiting.clear();
    // The copy goes first, because it stands in for a missing file.
    QFile::remove(m_files.copyPath());
    if (!QFile::remove(path()) && QFile::exists(path()))
        replace({});
}

bool StoredFile::flush()
{
    m_host.writes().finish();
    return m_waiting.isEmpty() || report(writeWaitingChanges());
}

std::optional<QString> StoredFile::writeWaitingChanges()
{
    return settle(m_files.write(m_waiting, m_host.whenBusy()));
}

std::optional<QString> StoredFile::settle(const FilePair::Written& written)
{
    if (!written.failure)
        m_waiting.clear();
    if (written.recovery)
        m_host.tell(*written.recovery);
    return written.failure;
}

bool StoredFile::report(const std::optional<QString>& failure)
{
    m_lastWarning = failure.value_or(QString());
    if (failure)
        m_host.writeFailed(*failure);
    return !failure;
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

} // namespace wordhall
