#include "storage_samples.h"
#include "support/test_registry.h"

#include "learning/daily_record.h"
#include "learning/progress_report.h"
#include "learning/score_trend.h"
#include "storage/backup/backup.h"

#include <QJsonDocument>
#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

class ProgressTest : public QObject {
    Q_OBJECT

    static QDate today() { return {2026, 3, 1}; }

    /// A daily round for each W or L, a day apart and ending today. A dot is a day off, and a small
    /// w a puzzle that was solved on a later day.
    static QList<ProgressEvent> rounds(const QString& results)
    {
        QList<ProgressEvent> events;
        for (qsizetype at = 0; at < results.size(); ++at) {
            const QDate day = today().addDays(at + 1 - results.size());
            if (results.at(at) != u'.') {
                events.append({.id = "a/" + QString::number(at),
                               .player = "al",
                               .game = "hangman",
                               .won = results.at(at) != u'L',
                               .date = results.at(at) == u'w' ? today() : day,
                               .time = at + 1,
                               .misses = int(at % 2),
                               .day = day});
            }
        }
        return events;
    }

    static ProgressEvent game(const QString& id, int score)
    {
        return {.id = id,
                .kind = ProgressEvent::Kind::Game,
                .player = "al",
                .game = "guess",
                .score = score};
    }

private slots:
    void countsPerGame()
    {
        const QList<ProgressEvent> events = rounds("WWWLLW") + QList{game("a", 40), game("b", 10)};
        const PlayerProgress all = progressOf(events);
        QCOMPARE((QList{all.games, all.rounds, all.winPercent(), all.streak, all.bestStreak}),
                 (QList{2, 6, 67, 1, 3}));
        QCOMPARE(all.scores, (QList{40, 10}));
        QCOMPARE(progressOf(events, "guess").rounds, 0);
        QCOMPARE(progressOf({}).winPercent(), 0);
    }

    void theTrendComparesTheLatestGamesWithThoseBefore()
    {
        using enum ScoreTrend::Direction;
        QCOMPARE(trendOf({1, 2, 3, 4, 5}).direction, TooFewGames);
        const ScoreTrend up = trendOf({900, 10, 20, 30, 40, 50, 60});
        QCOMPARE((QList{int(up.direction), up.games, up.latestAverage, up.earlierAverage}),
                 (QList{int(Up), 3, 50, 20}));
        QCOMPARE(trendOf({100, 100, 100, 105, 105, 105}).direction, Steady);
        QCOMPARE(trendOf({100, 100, 100, 0, 0, 0}).direction, Down);
        QCOMPARE(runningAverages({5, 15, 10, 10, 10, 55}), (QList<qreal>{5, 10, 10, 10, 10, 20}));
    }

    void dailyStreak_data()
    {
        QTest::addColumn<int>("streak");
        QTest::addColumn<int>("best");
        QTest::newRow("W") << 1 << 1;
        QTest::newRow("WWL") << 2 << 2;
        QTest::newRow("WWL.") << 0 << 2;
        QTest::newRow("LWW") << 2 << 2;
        QTest::newRow("WWW.") << 3 << 3;
        QTest::newRow("WW..") << 0 << 2;
        QTest::newRow("WW.W") << 1 << 2;
        QTest::newRow("WwW") << 1 << 1;
    }

    void dailyStreak()
    {
        const DailyRecord record(rounds(QTest::currentDataTag()));
        QTEST(record.streak(today()), "streak");
        QTEST(record.bestStreak(), "best");
    }

    void dailyResultsAreCountedByMisses()
    {
        QList<ProgressEvent> events = rounds("WWWL");
        for (ProgressEvent& event : events)
            event.secret.word = "house";
        const DailyRecord::Distribution counts = DailyRecord(events).distribution("hangman");
        QCOMPARE(counts.solved, (QMap<int, int>{{0, 2}, {1, 1}}));
        QCOMPARE(counts.lost, 1);
    }

    void logIsOnlyAppendedToAndReadsEachEventOnce()
    {
        const Home home;
        Storage storage(home.path());
        storage.progress().add(rounds("WL"));
        const QByteArray before = home.read("progress/al.jsonl");
        storage.progress().add(rounds("LLW") << game("a", 40));
        QVERIFY(home.read("progress/al.jsonl").startsWith(before));
        for (const QByteArray& line : home.read("progress/al.jsonl").trimmed().split('\n'))
            QVERIFY(QJsonDocument::fromJson(line).isObject());
        const PlayerProgress progress = progressOf(Storage(home.path()).progress().events("al"));
        QCOMPARE((QList{progress.rounds, progress.roundsWon, progress.games}), (QList{3, 2, 1}));
        QCOMPARE(storage.progress().addNew(rounds("WLWW")), 1);
        QCOMPARE(storage.progress().reader("al").games().size(), 1);
        QCOMPARE(storage.progress().reader("al").dailyEvents().size(), 4);
    }

    void aTornLineCostsNoOther()
    {
        const Home whole;
        Storage(whole.path()).progress().add(rounds("WL"));
        const QByteArray log = whole.read("progress/al.jsonl");
        const qsizetype firstEnds = log.indexOf('\n', log.indexOf('\n') + 1);
        for (qsizetype size = 0; size < log.size(); size += 7) {
            const Home home;
            home.write("progress/al.jsonl", log.left(size));
            Storage storage(home.path());
            storage.progress().add({game("a", 40)});
            const PlayerProgress progress = progressOf(storage.progress().events("al"));
            QCOMPARE(progress.scores, QList{40});
            QCOMPARE(progress.rounds, int(size >= firstEnds) + int(size >= log.size() - 1));
        }
    }

    void logsOfTwoComputersMergeBothWays()
    {
        const Home home;
        Storage one(home.path("one"));
        Storage other(home.path("other"));
        one.progress().add(rounds("WW."));
        other.progress().add(rounds(".WL"));
        QVERIFY(!writeBackup(one, home.path("1")) && !writeBackup(other, home.path("2")));
        QVERIFY(!restoreBackup(one, home.path("2")) && !restoreBackup(other, home.path("1")));
        QCOMPARE(one.progress().events("al"), rounds("WWL"));
        QCOMPARE(other.progress().events("al"), rounds("WWL"));
    }
};

WORDHALL_TEST(ProgressTest)
#include "progress_test.moc"
