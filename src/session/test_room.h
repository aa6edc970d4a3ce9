#pragma once

#include <QLockFile>

namespace wordhall {

/// Held by the window in which a class's test is being sat. The user's other windows on the same
/// data folder close meanwhile, since any of them could show the answers.
class TestRoom {
public:
    explicit TestRoom(const QString& dataFolder);

    void enter();
    void leave() { m_lock.unlock(); }
    bool isTakenByAnotherProgram();

private:
    QLockFile m_lock;
};

} // namespace wordhall
