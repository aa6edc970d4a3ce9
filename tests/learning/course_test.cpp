#include "formats/word_list_reader.h"
#include "games/spelling/spelling_play.h"
#include "learning/course_progress.h"
#include "support/test_registry.h"
#include "words/family_filter.h"
#include "words/variety.h"

#include <QScopeGuard>
#include <QTest>

#include <cmath>

namespace wordhall {

class CourseTest : public QObject {
    Q_OBJECT

    /// A model of a child, which shares nothing with the course's own rules. The chance of spelling
    /// a word falls with its place in the course, and rises for a while after it is met.
    struct Child {
        double level = 0;
        Random random;
        QHash<QString, QList<QDate>> met;

        bool spells(const QString& word, QDate day)
        {
            const double quirk = double((word.front().unicode() * 7 + word.back().unicode() * 13 +
                                         word.size() * 17) %
                                        41) -
                                 20;
            double odds = (level - double(Course::of("en").placeOfWord(word)) - quirk) / 25;
            double memory = 0;
            for (const QDate earlier : met.value(word))
                memory += 1 / std::sqrt(1.0 + double(earlier.daysTo(day)));
            odds += std::log1p(memory);
            level += 0.02;
            return double(random.below(1000)) / 1000 < 0.97 / (1 + std::exp(-odds));
        }
    };

    static std::unique_ptr<SpellingPlay> roundOf(const CoursePlan& plan, quint64 seed = 1)
    {
        static const WordRepository words = WordRepository::fromList(cleanEntries({{"cat"}}, "en"));
        auto play = std::make_unique<SpellingPlay>(
            PlaySetup{.words = words, .random = Random(seed)},
            plan.lesson.isEmpty() ? SpellingMode::Placement : SpellingMode::Course, plan);
        play->start();
        return play;
    }

    static void playOut(SpellingModel& model, const std::function<bool(const QString&)>& knows)
    {
        using enum SpellingModel::State;
        while (model.state() != Over) {
            const bool isSeen = model.state() == Looking || model.state() == Correcting;
            if (model.state() == Teaching || model.state() == Looking)
                model.cover();
            model.attempt(isSeen || knows(model.word().word) ? model.word().asWritten() : "zzz");
            model.next();
        }
    }

    static void log(QList<ProgressEvent>& events, const Play& play, QDate day)
    {
        const QString id = QString::number(events.size());
        for (const Outcome& outcome : play.outcomes())
            events.append(
                {.id = id + u'/' + QString::number(outcome.round),
                 .kind = outcome.round > 0 ? ProgressEvent::Kind::Round : ProgressEvent::Kind::Game,
                 .game = "spelling-course",
                 .language = "en",
                 .secret = outcome.secret,
                 .won = outcome.won,
                 .date = day,
                 .time = events.size(),
                 .source = "everyday",
                 .attempt = outcome.attempt,
                 .isFirstAttempt = outcome.isFirstAttempt,
                 .wasShown = outcome.wasShown,
                 .lesson = outcome.lesson});
    }

    static QList<ProgressEvent> placedAt(const QString& lesson, QDate day)
    {
        return {{.id = "placed",
                 .kind = ProgressEvent::Kind::Game,
                 .game = "spelling-course",
                 .language = "en",
                 .date = day,
                 .lesson = lesson}};
    }

    const QDate m_start{2026, 1, 5};

private slots:
    void everyLessonIsWhole()
    {
        const auto restore = qScopeGuard([] { setVarietyOfTexts("en", {}); });
        for (const QString variety : {"", "british"}) {
            setVarietyOfTexts("en", variety);
            QCOMPARE(Course::of("en").lessons().size(), 180);
            QCOMPARE(Course::of("en").placeOfWord("favourite") >= 0, !variety.isEmpty());
            for (const QString language : {"en", "de", "fr", "es"}) {
                const Course& course = Course::of(language);
                QVERIFY(course.lessons().size() >= 30);
                for (const CourseLesson& lesson : course.lessons()) {
                    QCOMPARE(course.lessons().at(course.placeOf(lesson.id)).title, lesson.title);
                    QVERIFY2(lesson.words.size() >= 8 && lesson.words.size() <= 12,
                             qPrintable(lesson.id));
                    QCOMPARE(cleanEntries(course.pack(lesson.id)->rows, language).size(),
                             lesson.words.size());
                    for (const CourseWord& word : lesson.words) {
                        QVERIFY2(word.isPattern.contains(true) &&
                                     !FamilyFilter(language).isAdult(word.entry.word),
                                 qPrintable(word.entry.word));
                        QVERIFY2(questionFor(word.entry, language).gappedSentence.contains(u'_'),
                                 qPrintable(word.entry.sentence));
                    }
                }
            }
        }
    }

    void aSlipIsExplainedOnlyWhereItsCauseIsKnown()
    {
        QCOMPARE(explainSlip({{"their"}, "there"}, "en"),
                 "there: in or to that place\ntheir: belonging to them");
        const Course& course = Course::of("en");
        QCOMPARE(explainSlip({{"badge"}, "baj"}, "en"),
                 course.lessons().at(course.placeOf("ge-dge")).rule);
        QCOMPARE(explainSlip({{"badge"}, "bedge"}, "en"), "");
    }

    void aLessonIsTaughtAndThenPassedUnseenOnALaterDay()
    {
        QList<ProgressEvent> events = placedAt("ck", m_start);
        const auto workOn = [&](int day, bool knows) {
            const CoursePlan plan =
                CourseProgress(Course::of("en"), events, m_start.addDays(day)).plan();
            const auto play = roundOf(plan);
            playOut(play->model(), [knows](const QString&) { return knows; });
            log(events, *play, m_start.addDays(day));
            return plan.lesson + (plan.teaches ? " taught " : " asked ") +
                   QString::number(play->model().firstAttempts().size() - plan.due.size());
        };
        const QString all = QString::number(Course::of("en").pack("ck")->rows.size());
        QCOMPARE(workOn(0, true), "ck taught " + all);
        QCOMPARE(workOn(0, true), "ck taught " + all);
        QCOMPARE(workOn(1, false), "ck asked 3");
        QCOMPARE(workOn(2, true), "ck taught " + all);
        QCOMPARE(workOn(3, true), "ck asked " + all);
        const CourseProgress progress(Course::of("en"), events, m_start.addDays(3));
        QVERIFY(progress.isDoneForToday() && progress.passedCount() == 1);
        QCOMPARE(progress.plan().lesson, "double-end-letters");
    }

    void repeatedSlipsBringTheirLessonBack()
    {
        QList<ProgressEvent> events = placedAt("months", m_start);
        for (int slip = 0; slip < 3; ++slip) {
            QCOMPARE(CourseProgress(Course::of("en"), events, m_start).plan().lesson, "months");
            events.append({.id = QString::number(slip) + "/1",
                           .game = "spelling",
                           .language = "en",
                           .secret = {"badge"},
                           .date = m_start,
                           .source = "everyday",
                           .attempt = "baj"});
        }
        QCOMPARE(CourseProgress(Course::of("en"), events, m_start).plan().lesson, "ge-dge");
    }

    void placementEndsOnAWordThatTheChildCanSpell()
    {
        for (const bool knows : {false, true}) {
            const auto play = roundOf({});
            playOut(play->model(), [knows](const QString&) { return knows; });
            QVERIFY(play->model().attempts().size() <= 10 &&
                    play->model().attempts().last().isRight);
            QCOMPARE(play->outcomes().size(), 1);
            QCOMPARE(
                Course::of("en").stageOf(Course::of("en").placeOf(play->outcomes().first().lesson)),
                knows ? 5 : 0);
        }
    }

    void simulatedChildrenArePlacedAndKeptAtTheirLevel()
    {
        constexpr int children = 30;
        const Course& course = Course::of("en");
        for (int stage = 0; stage < course.stages().size(); ++stage) {
            int wellPlaced = 0;
            int right = 0;
            int asked = 0;
            qsizetype passed = 0;
            for (int number = 0; number < children; ++number) {
                Child child{double(stage * 30 + number), Random(quint64(stage * 100 + number))};
                QList<ProgressEvent> events;
                for (int day = -1; day < (number % 3 == 1 ? 30 : 0); ++day) {
                    const QDate date = m_start.addDays(std::max(0, day));
                    const auto play =
                        roundOf(CourseProgress(course, events, date).plan(), child.random.next());
                    for (const WordEntry& entry : play->model().plan().teaches
                                                      ? play->model().lesson().entries()
                                                      : QList<WordEntry>())
                        child.met[entry.word].append(date);
                    playOut(play->model(), [&](const QString& word) {
                        const bool isRight = child.spells(word, date);
                        child.met[word].append(date);
                        return isRight;
                    });
                    log(events, *play, date);
                    if (day < 0) {
                        QVERIFY(play->model().attempts().size() <= 20);
                        wellPlaced +=
                            int(std::abs(course.stageOf(course.placeOf(play->model().lesson().id)) -
                                         stage) <= 1);
                    } else {
                        right += play->model().rightCount();
                        asked += int(play->model().firstAttempts().size());
                    }
                }
                passed += CourseProgress(course, events, m_start.addDays(30)).passedCount();
            }
            qInfo("Stage %d: %d of %d placed within a stage; %d%% right; %d words a day; %.1f "
                  "lessons passed",
                  stage + 1, wellPlaced, children, 100 * right / asked, asked / (children / 3) / 30,
                  3.0 * double(passed) / children);
            QVERIFY(wellPlaced * 10 >= children * 9);
            QVERIFY(right * 10 >= asked * 7 && right * 10 <= asked * 9);
        }
    }
};

WORDHALL_TEST(CourseTest)

} // namespace wordhall

#include "course_test.moc"
