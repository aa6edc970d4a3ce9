#pragma once

#include "games/shared/coaching.h"

#include <QDialog>

namespace wordhall {

/// The coach's lesson from a finished word, with each move below it.
class CoachDialog : public QDialog {
    Q_OBJECT

public:
    static void present(const Coaching& coaching, QWidget* parent);

private:
    CoachDialog(const Coaching& coaching, QWidget* parent);
};

} // namespace wordhall
