#pragma once

#include "learning/progress_event.h"
#include "learning/review_schedule.h"

#include <QWidget>

#include <memory>

namespace wordhall {

namespace Ui {
class LearningCard;
}

/// A player's words as new, learning and learned, their commonest slips, and what is due next.
class LearningCard : public QWidget {
    Q_OBJECT

public:
    explicit LearningCard(QWidget* parent = nullptr);
    ~LearningCard() override;

    /// It hides while the player has no words to learn.
    void setWords(const ReviewSchedule& schedule, const QList<SlipCount>& slips);

private:
    std::unique_ptr<Ui::LearningCard> m_form;
};

} // namespace wordhall
