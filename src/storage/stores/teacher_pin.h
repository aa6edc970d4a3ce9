#pragma once

#include "storage/store.h"

namespace wordhall {

/// Keeps the teacher's tools from the children at the keyboard. Only a salted hash is stored.
class TeacherPin : public FileStore {
public:
    static constexpr int shortest = 4;
    static constexpr int longest = 32;

    explicit TeacherPin(Storage& storage);

    bool isSet();
    bool isOpen() const { return m_isOpen; }
    /// There is a class, and the teacher has not opened the lock in this program since it closed.
    bool isLocked();
    /// Both of these open the lock, the second only for the right PIN.
    void set(const QString& pin);
    bool unlock(const QString& pin);
    void lock() { m_isOpen = false; }
    void clear();

    /// A class that is restored brings its PIN, unless there is one here.
    void merge(const QJsonObject& other) override;

private:
    bool m_isOpen = false;
};

} // namespace wordhall
