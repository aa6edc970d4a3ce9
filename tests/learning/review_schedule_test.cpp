#include "../games/game_samples.h"
#include "games/spelling/spelling_model.h"
#include "learning/review_schedule.h"
#include "support/test_registry.h"

#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

class ReviewScheduleTest : public QObject {
    Q_OBJECT

    static QDate day(int number) { return QDate(2026, 2, 1).addDays(number); }

    void log(int dayNumber, const QString& game, const QString& word, const QString& attempt,
             bool isFirst = true)
    {
        m_log.append({.id = QString::number(m_log.size()),
                      .player = "ana",
                      .game = game,
                      .language = "en",
                      .secret = {word},
                      .won = attempt == word,
                      .date = day(dayNumber),
                      .time = m_log.size(),
                      .attempt = attempt,
                      .isFirstAttempt = isFirst});
    }

    ReviewSchedule schedule() const { return ReviewSchedule(m_log); }
    WordMemory onlyWord() const { return schedule().words().value(0); }

    QList<ProgressEvent> m_log;

private slots:
    void init() { m_log.clear(); }

    void theWordsOfAClassTestTellNoMark()
    {
        log(0, "spelling-test", "island", "iland");
        log(0, "spelling-test", "yacht", "yacht");
        QCOMPARE(schedule().missed().size(), 1);
        for (ProgressEvent& event : m_log)
            event.source = "assignment:week";
        QVERIFY(schedule().missed().isEmpty());
        QCOMPARE(schedule().due(day(1)).size(), 2);
        QCOMPARE(schedule().count(WordStage::New), 2);
    }

    void followsAChildThroughAMonth()
    {
        log(0, "spelling", "necessary", "nesecary");
        log(0, "spelling", "necessary", "necessary", false);
        QVERIFY(schedule().due(day(0)).isEmpty());
        for (int drill = 0; drill < 10; ++drill)
            log(0, "spelling", "necessary", "necessary");
        QCOMPARE(onlyWord().stage(), WordStage::Learning);
        QCOMPARE(onlyWord().due, day(1));

        QList<int> intervals;
        for (int today = 1; today <= 31; ++today) {
            for (const WordMemory& word : schedule().due(day(today))) {
                QCOMPARE(word.stage(), WordStage::Learning);
                log(today, "spelling-review", word.entry.word, word.entry.word);
                intervals.append(onlyWord().interval);
            }
        }
        QCOMPARE(intervals.size(), 4);
        for (qsizetype at = 1; at < intervals.size(); ++at)
            QVERIFY(intervals.at(at) > intervals.at(at - 1));
        QCOMPARE(onlyWord().stage(), WordStage::Learned);
        QVERIFY(schedule().missed().isEmpty());

        log(40, "spelling-test", "necessary", "neccessary");
        QCOMPARE(onlyWord().due, day(41));
        QCOMPARE(onlyWord().stage(), WordStage::Learning);
    }

    void anotherGameMakesAWordDueButProvesNothing()
    {
        log(0, "hangman", "house", "house");
        QVERIFY(schedule().words().isEmpty());
        log(0, "hangman", "rhythm", "");
        for (int today = 0; today < 5; ++today)
            log(today, "hangman", "rhythm", "rhythm");
        log(6, "guess", "rhythm", "");
        QCOMPARE(onlyWord().due, day(1));
        QCOMPARE(onlyWord().stage(), WordStage::New);
        QCOMPARE(schedule().missed().size(), 1);

        // It was missed today, so it is due tomorrow even though it has now been spelt.
        log(6, "spelling", "rhythm", "rhythm");
        QCOMPARE(onlyWord().due, day(7));
        log(7, "spelling", "rhythm", "rhythm");
        QVERIFY(onlyWord().due > day(10));
        log(8, "hangman", "rhythm", "");
        QCOMPARE(onlyWord().due, day(9));
    }

    void mergedLogsAgree()
    {
        Random random(3);
        for (int round = 0; round < 300; ++round) {
            const QString word(QChar(u'a' + int(random.below(12))));
            log(round / 9, random.below(3) ? "spelling" : "hangman", word,
                random.below(3) ? word : "x");
        }
        const QList<WordMemory> words = schedule().words();
        QCOMPARE(words.size(), 12);
        random.shuffle(m_log);
        QVERIFY(schedule().words() == words);
    }

    void aReviewTakesTheFifteenMostOverdue()
    {
        for (int number = 0; number < 20; ++number)
            log(20 - number, "hangman", QString(3, QChar(u'a' + number)), "");
        const WordList due = listIn(schedule().due(day(30)), "en");
        SpellingModel review(deckOf(WordRepository::fromList(due)), Random(1),
                             SpellingMode::Review);
        review.start();
        QCOMPARE(review.wordCount(), 15);
        QCOMPARE(review.word().word, "ttt");
    }

    void countsKindsOfSlip()
    {
        log(0, "spelling", "receive", "recieve");
        log(0, "spelling", "rabbit", "rabit");
        log(0, "spelling", "believe", "beleive", false);
        log(1, "spelling-test", "until", "untill");
        log(1, "spelling", "house", "");
        const QList<SlipCount> slips = commonestSlips(m_log);
        QCOMPARE(slips.size(), 2);
        QCOMPARE(slips.at(0).slip, Slip::DoubleLetter);
        QCOMPARE(slips.at(0).count, 2);
        QCOMPARE(slips.at(0).attempt, "untill");
        QCOMPARE(slips.at(1).count, 1);
    }
};

WORDHALL_TEST(ReviewScheduleTest)
#include "review_schedule_test.moc"
