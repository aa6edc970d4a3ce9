#include "storage_samples.h"
#include "support/test_registry.h"

#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

class ScoresTest : public QObject {
    Q_OBJECT

private slots:
    void qualifies_data()
    {
        QTest::addColumn<QList<int>>("scores");
        QTest::addColumn<QString>("table");
        QTest::newRow("zero never does") << QList{0, -10, 10} << "C 10";
        QTest::newRow("while there is room") << QList{30, 10, 20} << "A 30, C 20, B 10";
        QTest::newRow("the earlier of a tie leads")
            << QList{10, 20, 10, 20} << "B 20, D 20, A 10, C 10";
        QTest::newRow("equal to fifth") << QList{5, 4, 3, 2, 1, 1} << "A 5, B 4, C 3, D 2, E 1";
        QTest::newRow("above fifth") << QList{5, 4, 3, 2, 1, 2} << "A 5, B 4, C 3, D 2, F 2";
    }

    void qualifies()
    {
        QFETCH(QList<int>, scores);
        const Home home;
        Storage storage(home.path());
        for (int at = 0; at < scores.size(); ++at)
            addScore(storage, QChar(u'A' + at), scores.at(at));
        QTEST(storedTopFive(home.path()), "table");
    }

    void eachGameAndSourceHasItsOwnTable()
    {
        const Home home;
        Storage storage(home.path());
        const QDate before = QDate::currentDate();
        addScore(storage, "Al", 10);
        addScore(storage, "Bo", 20, "tricky");
        storage.scores().add({"guess", "everyday", {}, {{"c", "Cy", 30}}});
        QCOMPARE(topFive(storage), "Al 10");
        QCOMPARE(topFive(storage, "tricky"), "Bo 20");
        const QDate date = storage.scores().table("guess", "everyday").entries.first().date;
        QVERIFY(date >= before && date <= QDate::currentDate());
    }

    void tieStaysBehindWhenTheClockIsSetBack()
    {
        const Home home;
        Storage storage(home.path());
        const QDate future(2999, 1, 1);
        const qint64 time = future.startOfDay().toMSecsSinceEpoch();
        storage.scores().add({"hangman", "everyday", {}, {{"a", "Al", 10, future, time}}});
        addScore(storage, "Bo", 10);
        QCOMPARE(topFive(storage), "Al 10, Bo 10");
    }

    void gameKeepsOneEntryAndItsName()
    {
        const Home home;
        Storage storage(home.path());
        addScore(storage, "Al", 10);
        storage.scores().giveEntry("Al", {"id", "<b>Al</b> =1+1 %1"});
        addScore(storage, "Al", 10);
        QCOMPARE(storedTopFive(home.path()), "<b>Al</b> =1+1 %1 10");
    }

    void tableFollowsARenamedPack()
    {
        const Home home;
        Storage storage(home.path());
        storage.scores().add({"hangman", "pack:1", "Old", {{"a", "Al", 10}}});
        const QJsonObject backup = storage.scores().contents().json;
        storage.scores().add({"hangman", "pack:1", "New", {{"b", "Bo", 20}}});
        storage.scores().merge(backup);
        QCOMPARE(storage.scores().table("hangman", "pack:1").title, "New");
    }
};

WORDHALL_TEST(ScoresTest)
#include "scores_test.moc"
