#include "learning/classroom/report_text.h"
#include "learning/classroom/results_file.h"
#include "learning/review_schedule.h"
#include "support/test_registry.h"

#include <QFile>
#include <QTest>

using namespace wordhall;

class ClassroomTest : public QObject {
    Q_OBJECT

private slots:
    void countsOnlyFirstAttemptsInSpelling()
    {
        QList<ProgressEvent> events{
            typed("a", "rhythm", "rhythm", 9), typed("a", "rhythm", "rythm", 1),
            typed("a", "rhythm", "rhythm", 2), typed("a", "yacht", "yot", 3),
            typed("b", "yacht", "yacht", 4),   typed("x", "yacht", "y", 5),
            typed("a", "other", "o", 6)};
        for (ProgressEvent& event : events)
            event.game = "spelling";
        events[2].isFirstAttempt = false;
        events[4].game = "hangman";
        const ClassReport report({{"a", "Al"}, {"b", "Al"}}, {{"rhythm"}, {"yacht"}, {"rhythm"}},
                                 events);
        QCOMPARE(report.words().size(), 2);
        QCOMPARE(ReportText::describe(report.cell(0, 0)), "right: rythm > rhythm");
        QCOMPARE(ReportText::describe(report.cell(0, 1)), "wrong: yot");
        QCOMPARE(ReportText::describe(report.cell(1, 1)), "not tried");
        QCOMPARE(report.hardestWords(5), (QList<qsizetype>{1, 0}));
        QCOMPARE(report.pupilsNeedingHelp(), QList<qsizetype>{0});
        QVERIFY(report.hasStarted(0) && !report.hasStarted(1));
    }

    void theTestOutranksPracticeAndIsOutOfTheWholeList()
    {
        QList<ProgressEvent> events{typed("a", "one", "one", 1), typed("a", "two", "too", 2),
                                    typed("a", "two", "two", 3), typed("a", "six", "siks", 4)};
        events[0].id = "test/1";
        events[1].id = "test/2";
        events[2].game = events[3].game = "spelling";
        const ClassReport report({{"a", "Al"}}, {{"one"}, {"two"}, {"six"}}, events);
        QCOMPARE(ReportText(report).results(0),
                 (QStringList{"Test: 1/3, unfinished", "Practice: 1/2"}));
        QCOMPARE(report.hardestWords(5), QList<qsizetype>{1});
        QCOMPARE(report.pupilsNeedingHelp(), QList<qsizetype>{0});
    }

    void neitherACopyNorAWrongClockOutranksAMiss()
    {
        QList<ProgressEvent> events{typed("a", "one", "one", 9), typed("a", "one", "wun", 1),
                                    typed("a", "one", "one", 2), typed("a", "two", "two", 3)};
        for (ProgressEvent& event : events)
            event.game = "spelling";
        events[0].date = QDate(2030, 1, 1);
        events[2].wasShown = events[3].wasShown = true;
        const ClassReport report({{"a", "Al"}}, {{"one"}, {"two"}}, events, QDate(2026, 2, 3));
        QCOMPARE(ReportText(report).result(0, AttemptKind::Practice), "0/1, 1 copied");

        const ReviewSchedule schedule(events, QDate(2026, 2, 3));
        for (const WordMemory& word : schedule.words())
            QCOMPARE(word.due, QDate(2026, 2, 4));
        QCOMPARE(schedule.count(WordStage::New), 1);
    }

    void keepsNamesAndAttemptsAsTextInCsv()
    {
        const ClassReport report(
            {{"a", "=1+1"}, {"b", "<b>x</b>"}}, {{"café"}},
            {typed("a", "café", "=1+1;\x1b", 1), typed("b", "café", "café", 1)});
        QCOMPARE(
            ReportText(report).csv(u';'),
            QByteArray("\xEF\xBB\xBFPupil;Right;Wrong;café;Test mark;Out of;Remarks;Resit "
                       "mark;Practice right;Practice tried;Homework right;Homework tried\r\n"
                       "'=1+1;0;1;\"wrong: =1+1;\";0;1;;;;;;\r\n<b>x</b>;1;0;right;1;1;;;;;;\r\n"));
    }

    void resultsHoldOnlyOnePupilsAttemptsAtOneList()
    {
        const WordPack pack{homeworkId("c", "1"), "Week 5", "en", {{"rhythm"}}};
        QList<ProgressEvent> events{typed("a", "rhythm", "rythm’", 1), typed("b", "rhythm", "r", 2),
                                    typed("a", "rhythm", "x", 3), typed("a", "rhythm", "", 4)};
        events[2].source = "another list";
        events[3].game = "hangman";
        const HomeworkResults sent = HomeworkResults::gather(pack, "list", {"a", "Al"}, events);
        QCOMPARE(sent.attempts.size(), 1);
        const Result<HomeworkResults> read = parseResultsFile(writeResultsFile(sent), "f");
        QVERIFY(read && *read == sent);
        QCOMPARE(read->eventsFor("pupil", "list").first().player, "pupil");
    }

    void readsVersionOneAndNamesAnyDamage()
    {
        QFile file(WORDHALL_FIXTURES "/classroom/results-1.wordhall-results");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray whole = file.readAll().trimmed();
        const Result<HomeworkResults> read = parseResultsFile(whole, "f");
        QVERIFY(read);
        QCOMPARE(read->sender.name, "Zoë");
        QCOMPARE(read->attempts.first().attempt, "rythm");
        QVERIFY(*parseResultsFile("\xEF\xBB\xBF" + QByteArray(whole).replace("\n", "\r\n"), "f") ==
                *read);
        for (qsizetype size = 0; size < whole.size(); ++size)
            QCOMPARE(parseResultsFile(whole.left(size), "f").problem().file, "f");
        const auto causeOf = [&](const char* from, const char* to) {
            return parseResultsFile(QByteArray(whole).replace(from, to), "f").problem().cause;
        };
        QVERIFY(causeOf("\"version\": 1", "\"version\": 2").contains("newer"));
        QVERIFY(causeOf("\"right\": true", "\"right\": 1").contains("results[1]"));
        QVERIFY(causeOf("\"spelling\"", "\"hangman\"").contains("results[0]"));
    }

private:
    static ProgressEvent typed(const QString& player, const QString& word, const QString& attempt,
                               qint64 time)
    {
        return {.id = QString::number(time),
                .player = player,
                .game = "spelling-test",
                .secret = {word},
                .won = word == attempt,
                .date = QDate(2026, 2, 3),
                .time = time,
                .source = "list",
                .attempt = attempt};
    }
};

WORDHALL_TEST(ClassroomTest)
#include "classroom_test.moc"
