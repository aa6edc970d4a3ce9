#pragma once

#include "words/course.h"

#include <QWidget>

#include <memory>

namespace wordhall {

namespace Ui {
class LessonCard;
}

/// Teaches a lesson, aloud and in print, before its words are asked.
class LessonCard : public QWidget {
    Q_OBJECT

public:
    explicit LessonCard(QWidget* parent = nullptr);
    ~LessonCard() override;

    void teach(const CourseLesson& lesson, const QString& language);

signals:
    void ready();

private:
    std::unique_ptr<Ui::LessonCard> m_form;
};

} // namespace wordhall
