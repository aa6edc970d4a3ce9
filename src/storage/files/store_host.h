#pragma once

#include "storage/files/write_lock.h"
#include "storage/files/write_queue.h"

#include <QString>

namespace wordhall {

/// What a stored file needs from the program that it serves.
class StoreHost {
public:
    virtual ~StoreHost() = default;

    /// Something that the user should know, such as that a damaged file was set aside.
    virtual void tell(const QString& message) = 0;
    /// Changes are waiting and must be tried again. With no `reason`, another writer is at work.
    virtual void writeFailed(const QString& reason) = 0;
    virtual WhenBusy whenBusy() const = 0;
    virtual WriteQueue& writes() = 0;
};

} // namespace wordhall
