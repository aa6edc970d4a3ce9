#pragma once

#include "session/classroom.h"
#include "ui/shell/page.h"
#include "words/course.h"

namespace wordhall {

namespace Ui {
class TermPlanPage;
}

/// The lists to come, with weeks down and groups across.
class TermPlanPage : public Page {
    Q_OBJECT

public:
    explicit TermPlanPage(Storage& storage);
    ~TermPlanPage() override;

    void present() override;
    bool takeFile(const QString& path) override;

private:
    void fillCourseMenu();
    /// From a lesson to the end of its stage.
    void planFrom(const Course& course, const QString& lessonId, const QString& group);
    void take(const QList<PlannedWeek>& weeks);
    QDate chosenDay() const;
    void showChoices();

    std::unique_ptr<Ui::TermPlanPage> m_form;
    Classroom m_classroom;
    /// The day on which each row's week begins.
    QList<QDate> m_days;
};

} // namespace wordhall
