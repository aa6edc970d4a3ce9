#include "storage_samples.h"
#include "support/test_registry.h"

#include "storage/progress_report.h"

#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

class ProgressTest : public QObject {
    Q_OBJECT

    static QDate today() { return {2026, 3, 1}; }

    /// A round of "house" for each W or L, a day apart and ending today. A dot is a day off.
    static QList<ProgressEvent> rounds(const QString& results, const QString& player = "Al",
                                       const QString& language = "en")
    {
        QList<ProgressEvent> events;
        for (qsizetype at = 0; at < results.size(); ++at) {
            if (results.at(at) != u'.') {
                events.append({player + u'/' + QString::number(at),
                               ProgressEvent::Kind::Round,
                               player,
                               "hangman",
                               "Week 3",
                               language,
                               {"house", "a home"},
                               results.at(at) == u'W',
                               0,
                               today().addDays(at + 1 - results.size())});
            }
        }
        return events;
    }

    static ProgressEvent game(const QString& id, const QString& player, int score)
    {
        return {
            id,     ProgressEvent::Kind::Game, player, "guess", "Week 3", "en", {}, false, score,
            today()};
    }

private slots:
    void countsPerPlayerAndGame()
    {
        const QList<ProgressEvent> events =
            rounds("L", "Bo") + rounds("WWWLLW") + QList{game("a", "Al", 40), game("b", "Al", 10)};
        QCOMPARE(playersIn(events), (QStringList{"Al", "Bo"}));
        const PlayerProgress all = progressOf(events, "Al");
        QCOMPARE((QList{all.games, all.rounds, all.winPercent(), all.streak, all.bestStreak}),
                 (QList{2, 6, 67, 1, 3}));
        QCOMPARE(all.scores, (QList{40, 10}));
        QCOMPARE(progressOf(events, "Al", "guess").rounds, 0);
        QCOMPARE(progressOf(events, "Cy").winPercent(), 0);
    }

    void missedWordsAndDailyStreak_data()
    {
        QTest::addColumn<bool>("missed");
        QTest::addColumn<int>("streak");
        QTest::newRow("W") << false << 1;
        QTest::newRow("WWL") << true << 0;
        QTest::newRow("LW") << true << 1;
        QTest::newRow("LWW") << false << 2;
        QTest::newRow("LWLW") << true << 1;
        QTest::newRow("WWW.") << false << 3;
        QTest::newRow("WW..") << false << 0;
        QTest::newRow("WW.W") << false << 1;
    }

    void missedWordsAndDailyStreak()
    {
        QFETCH(bool, missed);
        const QList<ProgressEvent> events = rounds(QTest::currentDataTag());
        QCOMPARE(missedWords(events, "Al", "en"), QList<WordEntry>(missed, {"house", "a home"}));
        QCOMPARE(missedLanguages(events, "Al"), QStringList(missed, "en"));
        QVERIFY(missedWords(events, "Bo", "en").isEmpty());
        QVERIFY(missedWords(events, "Al", "de").isEmpty());
        QTEST(dailyStreak(events, "hangman", today()), "streak");
    }

    void logKeepsEachEventOnceAndRenamesAWholeGame()
    {
        const Home home;
        Storage storage(home.path());
        storage.progress().add(rounds("WL") + rounds("W") + rounds("W", "Bo"));
        storage.progress().add(rounds("WL") << game("Al", "Al", 40));
        storage.progress().rename("Al", "Cy");
        const QList<ProgressEvent> events = Storage(home.path()).progress().events();
        QCOMPARE(playersIn(events), (QStringList{"Bo", "Cy"}));
        QCOMPARE(progressOf(events, "Cy").rounds, 2);
        QCOMPARE(progressOf(events, "Cy").games, 1);
    }

    void csvKeepsNamesAsText()
    {
        QCOMPARE(csvRow({"=1+1", " @a", "-2", "+3", "<b>Al</b>", "%1", "a,b", "\"Al\"", "a\nb"}),
                 "'=1+1,' @a,'-2,'+3,<b>Al</b>,%1,\"a,b\",\"\"\"Al\"\"\",\"a\nb\"\r\n");
        QCOMPARE(progressCsv(rounds("L", "Zoë") << game("a", "=1+1", 40)),
                 "\xEF\xBB\xBFplayer,date,game,words,kind,word,result,score\r\n"
                 "Zoë,2026-03-01,hangman,Week 3,round,house,lost,0\r\n"
                 "'=1+1,2026-03-01,guess,Week 3,game,,,40\r\n");
    }
};

WORDHALL_TEST(ProgressTest)
#include "progress_test.moc"
