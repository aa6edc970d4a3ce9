#include "ui/games/spelling/lesson_card.h"

#include "ui/sound/speaker.h"
#include "ui_lesson_card.h"

namespace wordhall {

LessonCard::LessonCard(QWidget* parent)
    : QWidget(parent), m_form(std::make_unique<Ui::LessonCard>())
{
    m_form->setupUi(this);
    m_form->readyButton->setAutoDefault(true);
    connect(m_form->readyButton, &QPushButton::clicked, this, &LessonCard::ready);
}

LessonCard::~LessonCard() = default;

void LessonCard::teach(const CourseLesson& lesson, const QString& language)
{
    QStringList spoken{lesson.rule};
    for (const WordEntry& entry : lesson.entries())
        spoken.append(entry.asWritten() + u'.');
    m_form->lessonTitle->setText(lesson.title);
    m_form->rule->setText(lesson.rule);
    m_form->lessonWords->showLesson(lesson, language);
    m_form->hearLessonButton->setWord(spoken.join(u' '), language);
    m_form->readyButton->setFocus();
    speaker().say(spoken.join(u' '), language);
}

} // namespace wordhall
