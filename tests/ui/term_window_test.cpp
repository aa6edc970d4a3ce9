#include "core/wall_clock.h"
#include "session/classroom.h"
#include "session/marks.h"
#include "session/pupil_work.h"
#include "support/test_registry.h"
#include "ui/games/spelling/spelling_page.h"
#include "ui/pages/classroom/classroom_screens.h"
#include "ui/pages/classroom/markbook_page.h"
#include "ui/print/parent_pages.h"
#include "window_support/fake_voice.h"
#include "window_support/window_driver.h"
#include "words/course.h"

#include <QDialog>
#include <QPlainTextEdit>
#include <QScopeGuard>
#include <QTableWidget>
#include <QTest>

namespace wordhall {

using testing::WindowDriver;

class TermWindowTest : public QObject {
    Q_OBJECT

    static constexpr int pupils = 26;
    static constexpr int weeks = 12;
    const QStringList m_groups{"Blue", "Green", "Red"};

    static QString nameOf(int pupil) { return QString("Pupil ") + QChar(u'A' + pupil) + u'x'; }
    static QList<WordEntry> wordsOf(int group, int week)
    {
        return Course::of("en").lessons().at(30 + group * weeks + week).entries().first(5);
    }
    /// A pupil misses this many of the first words.
    static int missesOf(int pupil, int week) { return (pupil + week) % 3; }

    void setUpTerm(WindowDriver& school)
    {
        QString names = "Name,Group\n";
        for (int pupil = 0; pupil < pupils; ++pupil)
            names += nameOf(pupil) + u',' + m_groups.at(pupil % 3) + u'\n';
        school.go({screen::classroom});
        school.answerPin();
        school.click("addButton");
        school.find<QPlainTextEdit>("namesEdit").setPlainText(names);
        school.click("addButton");
        QString plan = "Week,Group,Words,,,,\n";
        for (int row = 0; row < weeks * 3; ++row) {
            plan += QString::number(row / 3 + 1) + u',' + m_groups.at(row % 3);
            for (const WordEntry& word : wordsOf(row % 3, row / 3))
                plan += u',' + word.asWritten();
            plan += u'\n';
        }
        school.click("planButton");
        school.drop(school.writeFile("bad.csv", QString(plan).replace("7,Red", "7,Rod").toUtf8()));
        QVERIFY(school.text("noticeText").contains("Cell B22"));
        QVERIFY(Classroom::current(school.storage()).details().assignments.isEmpty());
        school.drop(school.writeFile("plan.csv", plan.toUtf8()));
        school.find<QTableWidget>("weeks").setCurrentCell(6, 0);
        school.click("holidayButton");
        QCOMPARE(school.find<QTableWidget>("weeks").rowCount(), weeks + 1);
    }

    static void testOnPaper(WindowDriver& school, int week)
    {
        school.click("classTestButton");
        for (int word = 0; word < 15; ++word) {
            QVERIFY(!school.shows("answers"));
            school.click("onButton");
        }
        QVERIFY(school.find("answers").accessibleName().contains(
            "5  " + wordsOf(2, week).last().asWritten()));
        school.click("onButton");
        for (int group = 0; group < 3; ++group) {
            for (int pupil = group; pupil < pupils; pupil += 3) {
                for (int miss = 0; miss < missesOf(pupil, week); ++miss)
                    school.press(Qt::Key_X);
                school.press(Qt::Key_Return);
            }
            school.click("saveButton");
        }
    }

    static void testOnScreen(WindowDriver& school, int week)
    {
        school.click("testButton");
        school.click("signInButton");
        for (int pupil = 0; pupil < pupils; ++pupil) {
            school.clickRow("tiles", pupil);
            school.click("testButton");
            SpellingModel& model = school.page<SpellingPage>().model();
            const QList<WordEntry> missed = wordsOf(pupil % 3, week).first(missesOf(pupil, week));
            while (model.state() != SpellingModel::State::Over)
                model.attempt(model.word().asWritten() +
                              (std::ranges::count(missed, model.word().word, &WordEntry::word) > 0
                                   ? "z"
                                   : ""));
            school.click("onButton");
        }
        school.storage().pin().unlock("2468");
    }

private slots:
    void aWholeTerm()
    {
        const testing::FakeVoice voice({"en"});
        int days = 0;
        const auto restore = qScopeGuard([] { wall_clock::shiftBy(0); });
        WindowDriver school;
        setUpTerm(school);
        for (int week = 0; week < weeks && !QTest::currentTestFailed(); ++week) {
            school.go({screen::classroom});
            week % 6 == 5 ? testOnScreen(school, week) : testOnPaper(school, week);
            wall_clock::shiftBy(days += week == 5 ? 14 : 7);
        }
        school.go({screen::markbook});
        const Markbook& book = school.page<MarkbookPage>().book();
        QCOMPARE(book.columnCount(), weeks);
        const Printout pages = parentPages(book);
        QCOMPARE(pages.pageCount(), pupils);
        for (int pupil = 0; pupil < pupils; ++pupil) {
            const QString page = pages.textOf(pupil);
            QCOMPARE(page.count("Pupil "), 1);
            QVERIFY(page.startsWith(nameOf(pupil)));
            for (int week = 0; week < weeks; ++week) {
                const QString mark = QString::number(5 - missesOf(pupil, week)) + "/5";
                QCOMPARE(book.marks(pupil, week), QStringList{mark});
                QVERIFY(page.contains(QStringLiteral("Week %1\n%2").arg(week + 1).arg(mark)));
                QCOMPARE(page.section("Words to practise", 1)
                             .split(u'\n')
                             .contains(wordsOf(pupil % 3, week).first().asWritten()),
                         missesOf(pupil, week) > 0);
            }
        }
    }

    void closingAsksAboutAHalfMarkedRow()
    {
        WindowDriver school;
        setUpTerm(school);
        school.go({screen::paperMarks});
        school.press(Qt::Key_X);
        school.answerDialog([&school] { school.dialog()->reject(); });
        QVERIFY(!school.window().close());
        school.answerWith("confirmButton");
        QVERIFY(school.window().close());
    }

    void aListWithMarksOutlivesAChangeOfGroup()
    {
        WindowDriver school;
        const Classroom classroom = Classroom::current(school.storage());
        const QStringList ids = classroom.admit({{"Ann", "Bo"}});
        for (const QString& id : ids)
            classroom.setGroup(id, id == ids.first() ? "Red" : "red");
        const QList<PlannedWeek> plan{{{{}, "One", "en", {{"cat"}}}, "Red", classroom.planStart()}};
        classroom.plan(plan);
        enterPaperMarks(school.storage(), classroom.thisWeeksLists().first(),
                        {{ids.first(), 1, {true}}});
        classroom.plan(plan);
        QCOMPARE(classroom.details().assignments.size(), 1);
        classroom.setGroup(ids.first(), "Blue");
        classroom.plan({{{{}, "Three", "en", {{"hen"}, {"fox"}}}, "Blue", plan.first().from}});
        classroom.setList({{}, "Two", "en", {{"dog"}}}, "Red");
        QCOMPARE(markbookJob(school.storage(), classroom.details())({}).book.marks(0, 0),
                 QStringList{"1/1"});

        // A second test in the week stands beside the first, in the file too.
        for (const Assignment& set : classroom.thisWeeksLists()) {
            if (set.group == "Blue")
                enterPaperMarks(school.storage(), set, {{ids.first(), 1, {true, false}}});
        }
        const QByteArray csv =
            markbookJob(school.storage(), classroom.details())({}).book.csv(u',');
        QVERIFY2(csv.contains("Ann,1,1,") && csv.contains("Ann,1,2,"), csv);
    }

    void aChildGoesFromAnAgeToASticker()
    {
        const testing::FakeVoice voice({"en"});
        const auto restore = qScopeGuard([] { wall_clock::shiftBy(0); });
        WindowDriver home;
        const auto spellAll = [&home] {
            for (const SpellingModel& model = home.page<SpellingPage>().model();
                 model.state() != SpellingModel::State::Over;) {
                home.type(model.word().asWritten());
                home.press(Qt::Key_Return);
                home.press(Qt::Key_Return);
            }
        };
        home.click("spellingButton");
        home.choose("ageButton", "7 years old");
        QCOMPARE(home.text("lessonTitle"), "ea as in head");
        QTRY_VERIFY(voice.last().text.startsWith(home.text("rule")));
        home.restart();
        home.click("spellingButton");
        home.press(Qt::Key_Return);
        spellAll();
        wall_clock::shiftBy(1);
        home.go({});
        home.click("spellingButton");
        QVERIFY(!home.shows("lessonTitle"));
        spellAll();
        QCOMPARE(home.text("verdict"), "★ A new sticker!");
        home.click("onButton");
        QCOMPARE(home.text("lessonTitle"), "More, door and four");
    }
};

WORDHALL_TEST(TermWindowTest)

} // namespace wordhall

#include "term_window_test.moc"
