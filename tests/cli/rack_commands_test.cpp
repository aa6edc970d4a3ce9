#include "support/test_registry.h"
#include "terminal.h"

#include <QFile>
#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

class RackCommandsTest : public QObject {
    Q_OBJECT

    static void put(const Terminal& terminal, const QString& name, const QByteArray& bytes)
    {
        QFile file(terminal.path() + u'/' + name);
        QVERIFY(file.open(QFile::WriteOnly));
        file.write(bytes);
    }

private slots:
    void solvesThroughTheBoardAndWithHooks()
    {
        const Terminal terminal;
        put(terminal, "w.txt", "tax\nrex\nare\nbare\ncare\ndare\narea\nares\n");
        QCOMPARE(terminal.run("solve retain --pattern *x --board --words w.txt").lines().mid(1),
                 (QStringList{"1: tax - 10 points", "2: rex - 10 points"}));
        VERIFY_HOLDS(terminal.run("solve are --hooks --words w.txt").out,
                     "1: are - 3 points; front: bcd; back: as");
        QCOMPARE(terminal.run("solve are --hooks --words w.txt --json")
                     .json()
                     .value("words")[0]
                     .toObject(),
                 (QJsonObject{{"word", "are"}, {"score", 3}, {"front", "bcd"}, {"back", "as"}}));
        QCOMPARE(terminal.run("solve are --board").status, 2);
    }

    void writesTwoLetterTilesInBrackets()
    {
        const Terminal terminal;
        const QJsonObject solved =
            terminal.run("solve pe[rr]o --language es --tiles international --json").json();
        QCOMPARE(solved["rack"], "PE[RR]O");
        QCOMPARE(solved["words"][0].toObject(), (QJsonObject{{"word", "perro"}, {"score", 13}}));
        put(terminal, "bag.csv", "CH,16,5\n");
        VERIFY_HOLDS(terminal.run("tiles --players A,B --tiles bag.csv").out,
                     "hand: " + QString("[CH]").repeated(8));
    }

    void printsAPuzzle()
    {
        const Terminal terminal;
        const QJsonObject puzzle = terminal.run("puzzle --seed 3 --language fr --json").json();
        const QString rack = puzzle["rack"].toString();
        const qsizetype goal = puzzle["goal"].toArray().size();
        QVERIFY(goal >= 15);
        QCOMPARE(goal + puzzle["bonus"].toArray().size(),
                 terminal.run("solve --language fr --json " + rack)
                     .json()
                     .value("words")
                     .toArray()
                     .size());
        QCOMPARE(terminal.run("puzzle --seed 3 --language fr").lines().first(), "Rack: " + rack);
        put(terminal, "w.txt", "cat\n");
        QCOMPARE(terminal.run("puzzle --words w.txt").status, 1);
    }
};

WORDHALL_TEST(RackCommandsTest)
#include "rack_commands_test.moc"
