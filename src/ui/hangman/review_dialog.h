#pragma once

#include "games/hangman/hangman_coach.h"

#include <QDialog>

namespace wordhall {

/// The coach's view of each guess at a finished word.
class ReviewDialog : public QDialog {
    Q_OBJECT

public:
    explicit ReviewDialog(const QList<ReviewedGuess>& steps, QWidget* parent = nullptr);
};

} // namespace wordhall
