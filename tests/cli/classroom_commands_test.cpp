#include "support/test_registry.h"
#include "terminal.h"

#include "storage/storage.h"

#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

class ClassroomCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void printsAGridAndNamesWhatDidNotFit()
    {
        const Terminal terminal;
        terminal.write("list.txt", "tree\nstreet\nwhy\n");
        const Finished crossword = terminal.run("sheet crossword --words list.txt --seed 1 --json");
        QCOMPARE(crossword.json()["unplaced"].toArray(), QJsonArray{"why"});
        VERIFY_HOLDS(crossword.err, "why");
        const QStringList rows = crossword.json()["grid"].toVariant().toStringList();
        QCOMPARE(rows.join(QString()).remove(u'.').size(), 9);
        QCOMPARE(terminal.run("sheet crossword --words list.txt --seed 1").lines(), rows);
        const QStringList search = terminal.run("sheet wordsearch --words list.txt").lines();
        QCOMPARE(search.first().size(), search.size());
        QCOMPARE(terminal.run("sheet sudoku --words list.txt").status, 1);
        QCOMPARE(terminal.run("sheet crossword --words gone.txt").status, 1);
        QCOMPARE(terminal.run("sheet crossword").status, 2);
    }

    void addsAClassAndReportsOnIt()
    {
        const Terminal terminal;
        terminal.write("class.csv", "Name;Class\nAnn;4B\nSam;4B\nSam;4B\n");
        terminal.write("list.txt", "rhythm\nyacht\n");
        terminal.run("players add class.csv");
        QCOMPARE(terminal.run("players add class.csv").lines(), (QStringList{"Ann", "Sam", "Sam"}));
        Storage storage(terminal.path("Δοκιμή é"));
        for (const QString typed : {"rythm", "rhythm"}) {
            storage.progress().add({{.id = typed,
                                     .player = storage.players().named("Ann").first().id,
                                     .game = "spelling-test",
                                     .secret = {"rhythm"},
                                     .won = typed == u"rhythm",
                                     .attempt = typed}});
        }
        const QJsonValue players =
            terminal.run("report --words list.txt --json").json().value("players");
        QCOMPARE(players.toArray().size(), 3);
        QCOMPARE(players[0]["name"], "Ann");
        QCOMPARE(players[0]["words"][0].toObject(),
                 (QJsonObject{{"word", "rhythm"},
                              {"right", 1},
                              {"wrong", 1},
                              {"attempts", QJsonArray{"rythm", "rhythm"}}}));
        QCOMPARE(players[2]["words"][0]["attempts"], QJsonArray());
        VERIFY_HOLDS(terminal.run("report --words list.txt").out, "rythm > rhythm");
        QCOMPARE(terminal.run("report --words list.txt --csv --player Ann").lines().size(), 2);
    }
};

WORDHALL_TEST(ClassroomCommandsTest)
#include "classroom_commands_test.moc"
