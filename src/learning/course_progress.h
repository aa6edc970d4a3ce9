#pragma once

#include "games/spelling/course_round.h"
#include "learning/review_schedule.h"

namespace wordhall {

/// How far one player has come in one language's course. It is worked out from their log alone.
class CourseProgress {
public:
    CourseProgress(const Course& course, const QList<ProgressEvent>& events,
                   QDate today = wall_clock::today());

    bool isPlaced() const { return m_reached >= 0; }
    /// The next in order, unless repeated slips have brought an earlier one back.
    qsizetype next() const;
    bool hasPassed(qsizetype lesson) const { return m_lessons.at(lesson).isPassed; }
    qsizetype passedCount() const { return std::ranges::count(m_lessons, true, &Record::isPassed); }
    bool isDoneForToday() const { return m_lastDay == m_today; }
    CoursePlan plan() const;

private:
    struct Record {
        /// The last day on which it was shown, if it has not been asked unseen since.
        QDate taught;
        QDate met;
        bool isPassed = false;
        int failures = 0;
        /// Misses of its pattern outside the lesson, since it was last shown.
        int slips = 0;
    };
    /// The first attempts at one lesson's words in one round.
    struct Visit {
        QString sitting;
        qsizetype lesson = -1;
        QDate day;
        int right = 0;
        int wrong = 0;
        bool wasShown = false;
    };

    void judge(const Visit& visit);
    void moveOn(qsizetype from);

    const Course* m_course;
    QDate m_today;
    QList<Record> m_lessons;
    qsizetype m_reached = -1;
    QDate m_lastDay;
    QList<WordMemory> m_due;
};

} // namespace wordhall
