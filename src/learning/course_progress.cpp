#include "learning/course_progress.h"

#include "games/catalogue.h"
#include "learning/classroom/class_report.h"

namespace wordhall {

CourseProgress::CourseProgress(const Course& course, const QList<ProgressEvent>& events,
                               QDate today)
    : m_course(&course), m_today(today), m_lessons(course.lessons().size()),
      m_due(ReviewSchedule(events, today).due(today))
{
    Visit visit;
    for (const ProgressEvent& event : events) {
        if (event.language != course.language() || event.date > today || !event.isFirstAttempt)
            continue;
        const bool isOnLesson = event.source.startsWith(u"lesson:") && isSpellingAttempt(event) &&
                                event.lesson.isEmpty();
        const qsizetype lesson = course.placeOf(
            isOnLesson ? event.source.section(u':', 1).section(u'/', -1) : event.lesson);
        if (lesson != visit.lesson || event.sitting() != visit.sitting)
            judge(std::exchange(visit, {event.sitting(), lesson, event.date}));
        if (event.kind == ProgressEvent::Kind::Game) {
            m_reached = lesson < 0 ? m_reached : lesson;
        } else if (lesson >= 0) {
            ++(event.won ? visit.right : visit.wrong);
            visit.wasShown = visit.wasShown || event.wasShown;
        } else if (isSpellingAttempt(event) && kindOf(event) != AttemptKind::Test) {
            const qsizetype slipped =
                lessonOfSlip({event.secret, event.attempt, event.won}, event.language);
            if (slipped >= 0 && slipped < m_reached)
                ++m_lessons[slipped].slips;
        }
        if (event.kind == ProgressEvent::Kind::Game && lesson < 0 &&
            useOf(event.game) == ModeInfo::Use::SpellingCourse)
            m_lastDay = event.date;
    }
    judge(visit);
}

void CourseProgress::judge(const Visit& visit)
{
    constexpr qsizetype stepBack = 10;
    if (visit.right + visit.wrong == 0)
        return;
    Record& record = m_lessons[visit.lesson];
    const CourseLesson& lesson = m_course->lessons().at(visit.lesson);
    const bool isFair = !visit.wasShown && record.met.isValid() && record.met < visit.day;
    record.met = visit.day;
    if (!isFair)
        record.slips = 0;
    const bool isTooHard = visit.wrong >= 3 && visit.wrong > visit.right;
    if (isFair && lesson.isPassedWith(visit.right)) {
        record.isPassed = true;
        if (visit.lesson == m_reached)
            moveOn(m_reached);
    } else if (isTooHard || (isFair && !lesson.isPassedWith(lesson.words.size() - visit.wrong))) {
        record.taught = {};
        // A lesson that will not stick waits, while easier ones are done.
        if (++record.failures % 2 == 0 && visit.lesson == m_reached) {
            moveOn(std::max<qsizetype>(0, m_reached - (isTooHard ? 2 * stepBack : stepBack)));
            if (m_reached == visit.lesson)
                moveOn(m_reached + 1);
        }
    } else if (!isFair) {
        record.taught = visit.day;
    }
}

void CourseProgress::moveOn(qsizetype from)
{
    // After the last lesson come any that were skipped, and then the one longest unseen.
    for (qsizetype step = 0; step < m_lessons.size(); ++step) {
        const qsizetype ahead = m_lessons.size() - from;
        m_reached = step < ahead ? from + step : m_lessons.size() - 1 - step;
        if (!m_lessons.at(m_reached).isPassed)
            return;
    }
    m_reached = std::ranges::min_element(m_lessons, {}, &Record::met) - m_lessons.begin();
}

qsizetype CourseProgress::next() const
{
    constexpr int slipsToReturn = 3;
    const auto back = std::ranges::find_if(
        m_lessons, [](const Record& record) { return record.slips >= slipsToReturn; });
    // A lesson that has just been shown is asked first.
    return back == m_lessons.end() || m_lessons.value(m_reached).taught.isValid()
               ? m_reached
               : back - m_lessons.begin();
}

CoursePlan CourseProgress::plan() const
{
    constexpr qsizetype mostDue = 4;
    if (!isPlaced())
        return {};
    const qsizetype place = next();
    const CourseLesson& lesson = m_course->lessons().at(place);
    const Record& record = m_lessons.at(place);
    CoursePlan plan{lesson.id,
                    place != m_reached || !record.taught.isValid() || record.met == m_today};
    const QList<WordEntry> own = lesson.entries();
    for (const WordMemory& word : m_due) {
        // A word that was lost in Hangman may be years too hard.
        const qsizetype from = m_course->placeOfWord(word.entry.word);
        const bool suits = from < 0 ? word.lastSpelt.isValid() : from <= m_reached;
        if (word.language == m_course->language() && suits && plan.due.size() < mostDue &&
            std::ranges::count(own, word.entry.word, &WordEntry::word) == 0)
            plan.due.append(word.entry);
    }
    return plan;
}

} // namespace wordhall
