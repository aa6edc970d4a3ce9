#pragma once

#include <QFile>

namespace wordhall {

/// What a write does while another program is writing in the same folder.
enum class WhenBusy { Wait, RetryLater };

/// Keeps other Wordhall programs from writing in a file's folder, for as long as it lives. The
/// operating system holds the lock, and lets go of it when its owner ends, however that happens.
class WriteLock {
public:
    WriteLock(const QString& path, WhenBusy whenBusy);

    /// Another program is writing there now.
    bool isBusy() const { return m_isBusy; }

private:
    QFile m_file;
    bool m_isBusy = false;
};

} // namespace wordhall
