#include "storage/write_lock.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QDir>
#include <QThread>

namespace wordhall {
namespace {

bool isAbandonedLock(const QString& path)
{
    const QDateTime signedAt = QFileInfo(path).lastModified();
    const std::chrono::milliseconds age(qAbs(signedAt.msecsTo(QDateTime::currentDateTimeUtc())));
    return age > WriteLock::longestHold;
}

} // namespace

WriteLock::WriteLock(const QString& path, std::chrono::milliseconds patience)
    : m_lock(path + ".lock")
{
    QDir().mkpath(QFileInfo(path).path());
    // A writer killed before it signed the lock leaves one that only its age gives away.
    m_lock.setStaleLockTime(2000);
    const QDeadlineTimer deadline(patience);
    // Where no lock can be made at all, the write itself finds out why.
    while (!m_lock.tryLock(0) && m_lock.error() == QLockFile::LockFailedError) {
        // QLockFile cannot take over another user's lock, and a shared folder may protect it.
        if (isAbandonedLock(path + ".lock") && !QFile::remove(path + ".lock"))
            return;
        if (deadline.hasExpired()) {
            m_isBusy = true;
            return;
        }
        QThread::msleep(5);
    }
}

} // namespace wordhall
