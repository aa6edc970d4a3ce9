#include "session/test_room.h"

#include "storage/store.h"

#include <QCoreApplication>
#include <QDir>

namespace wordhall {

TestRoom::TestRoom(const QString& dataFolder)
    : m_lock(QDir::temp().filePath("wordhall-test-" + idFromText(QDir::homePath() + dataFolder)))
{
    m_lock.setStaleLockTime(0);
}

void TestRoom::enter()
{
    constexpr int longerThanAGlance = 200;
    m_lock.tryLock(longerThanAGlance);
}

bool TestRoom::isTakenByAnotherProgram()
{
    qint64 holder = 0;
    if (!m_lock.getLockInfo(&holder, nullptr, nullptr) ||
        holder == QCoreApplication::applicationPid())
        return false;
    // Trying is what clears the lock of a program that was killed.
    const bool isFree = m_lock.tryLock();
    leave();
    return !isFree;
}

} // namespace wordhall
