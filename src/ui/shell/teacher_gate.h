#pragma once

#include "storage/storage.h"

class QWidget;

namespace wordhall {

/// Asks for the teacher's PIN on behalf of any widget in one window.
class TeacherGate : public QObject {
    Q_OBJECT

public:
    TeacherGate(Storage& storage, QWidget* window);

    /// True at once where there is no class, or the teacher is at the keyboard. A class that has no
    /// PIN yet is given one.
    static bool admits(QWidget* asker);
    /// The same for a single deed, after which the lock is as it was.
    static bool admitsOnce(QWidget* asker);
    /// False if the user would rather not.
    static bool choosePin(QWidget* asker);

private:
    static TeacherPin* pinOf(const QWidget* asker);

    Storage& m_storage;
};

} // namespace wordhall
