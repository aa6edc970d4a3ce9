#pragma once

#include <QLockFile>

#include <chrono>

namespace wordhall {

/// Keeps other Wordhall programs from writing one file, for as long as it lives.
class WriteLock {
public:
    /// No write takes this long, so an older lock was left by a dead program.
    static constexpr std::chrono::seconds longestHold{5};

    WriteLock(const QString& path, std::chrono::milliseconds patience);

    /// Another program is writing the file now.
    bool isBusy() const { return m_isBusy; }

private:
    QLockFile m_lock;
    bool m_isBusy = false;
};

} // namespace wordhall
