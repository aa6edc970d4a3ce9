#include "storage/files/write_lock.h"

#include "storage/files/atomic_write.h"

#include <QFileInfo>

#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#else
#include <cerrno>
#include <sys/file.h>
#endif

namespace wordhall {

WriteLock::WriteLock(const QString& path, WhenBusy whenBusy)
    : m_file(QFileInfo(path).path() + "/write.lock")
{
    makePrivateFolder(QFileInfo(path).path());
    // Where no lock can be made at all, the write itself finds out why.
    if (!m_file.open(QIODevice::ReadWrite, ownerOnly))
        return;
    const bool waits = whenBusy == WhenBusy::Wait;
#ifdef Q_OS_WIN
    OVERLAPPED start{};
    const DWORD flags = LOCKFILE_EXCLUSIVE_LOCK | (waits ? 0 : LOCKFILE_FAIL_IMMEDIATELY);
    m_isBusy = !LockFileEx(HANDLE(_get_osfhandle(m_file.handle())), flags, 0, 1, 0, &start) &&
               GetLastError() == ERROR_LOCK_VIOLATION;
#else
    int failure = EINTR;
    while (failure == EINTR)
        failure = flock(m_file.handle(), LOCK_EX | (waits ? 0 : LOCK_NB)) == 0 ? 0 : errno;
    m_isBusy = failure == EWOULDBLOCK;
#endif
}

} // namespace wordhall
