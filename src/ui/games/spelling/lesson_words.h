#pragma once

#include "words/course.h"

#include <QWidget>

namespace wordhall {

/// A lesson's words, each with its pattern marked and any picture. A click says one.
class LessonWords : public QWidget {
    Q_OBJECT

public:
    explicit LessonWords(QWidget* parent = nullptr);

    void showLesson(const CourseLesson& lesson, const QString& language);
};

} // namespace wordhall
