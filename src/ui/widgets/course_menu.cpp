#include "ui/widgets/course_menu.h"

#include "ui/widgets/labels.h"
#include "ui/widgets/words_button.h"

#include <QMenu>

namespace wordhall {

QMenu* addCourseMenu(QMenu* menu, const QString& language,
                     const std::function<void(const QString&)>& chosen)
{
    QMenu* const lessons = menu->addMenu(WordsButton::tr("Course lessons"));
    const auto fill = [lessons, language, chosen] {
        const Course& course = Course::of(language);
        for (const CourseStage& stage : course.stages()) {
            QMenu* const part =
                lessons->addMenu(WordsButton::tr("Age %1: %2").arg(stage.age).arg(stage.title));
            for (const CourseLesson& lesson : course.lessons().mid(stage.first, stage.count))
                part->addAction(withoutMnemonics(lesson.title), part,
                                [chosen, id = lesson.id] { chosen(id); });
        }
    };
    QObject::connect(lessons, &QMenu::aboutToShow, lessons, fill, Qt::SingleShotConnection);
    return lessons;
}

} // namespace wordhall
