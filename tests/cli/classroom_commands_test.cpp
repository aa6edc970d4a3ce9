#include "support/test_registry.h"
#include "terminal.h"

#include "storage/storage.h"

#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

class ClassroomCommandsTest : public QObject {
    Q_OBJECT

    const QString m_rhythmFirst = QStringLiteral("1");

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
        for (const QByteArray typed : {"rythm\n", "rhythm\n"})
            terminal.run("spell --words list.txt --player Ann --seed " + m_rhythmFirst, typed);
        const QJsonValue players =
            terminal.run("report --words list.txt --json").json().value("players");
        QCOMPARE(players.toArray().size(), 3);
        QCOMPARE(players[0]["name"], "Ann");
        QCOMPARE(players[0]["words"][0].toObject(),
                 (QJsonObject{{"word", "rhythm"},
                              {"right", 1},
                              {"wrong", 1},
                              {"copied", 1},
                              {"attempts", QJsonArray{"rythm", "rhythm"}}}));
        QCOMPARE(players[2]["words"][0]["attempts"], QJsonArray());
        VERIFY_HOLDS(terminal.run("report --words list.txt").out, "rythm > rhythm");
        QCOMPARE(terminal.run("report --words list.txt --csv --player Ann").lines().size(), 2);
        QVERIFY(players[0]["test"].isNull());
        QCOMPARE(terminal.run("spell --words list.txt --player Sam").status, 1);
    }

    void aMarkBelongsToOneListAndStands()
    {
        const Terminal terminal;
        const auto markIn = [&terminal](const QString& options) {
            return terminal.run("report --json --words week.txt " + options)
                .json()
                .value("players")[0]["test"];
        };
        terminal.write("week.txt", "chat\ttalk\nyacht\ta boat\nisland\tland at sea\n");
        const auto killed = terminal.start("spell --test --words week.txt --player Ann");
        killed->say("wrong\n", QRegularExpression("Word 2 of 3"));
        killed->kill();
        QCOMPARE(markIn({}), (QJsonObject{{"right", 0}, {"of", 3}, {"finished", false}}));
        VERIFY_HOLDS(terminal.run("spell --continue", "no\nnever\n").out, "0 of 3");
        terminal.run("spell --test --words week.txt --player Ann", "chat\nchat\nchat\n");
        QCOMPARE(markIn({}), (QJsonObject{{"right", 0}, {"of", 3}, {"finished", true}}));
        VERIFY_HOLDS(terminal.run("report --words week.txt").out, "Ann: 0/3, left and came back\n");
        QCOMPARE(terminal.scores(), QStringList());

        QVERIFY(markIn("--language fr").isNull());
        terminal.write("week.txt", "chat\ttalk\nyacht\ta boat\nisland\tland at sea\nnew\tfresh\n");
        VERIFY_HOLDS(terminal.run("report --words week.txt").out, "Not started: Ann");
    }

    void aLongNameIsAddedOnce()
    {
        const Terminal terminal;
        terminal.write("class.txt", "Maximiliana Wilhelmina Featherstonehaugh-Cholmondeley\n");
        terminal.run("players add class.txt");
        QCOMPARE(terminal.run("players add class.txt").lines().size(), 1);
    }

    void resetsThePin()
    {
        const Terminal terminal;
        Storage storage(terminal.path("Δοκιμή é"));
        storage.pin().set("2468");
        QCOMPARE(terminal.run("pin rest").status, 2);
        QVERIFY(storage.pin().isSet());
        QCOMPARE(terminal.run("pin reset").status, 0);
        QVERIFY(!storage.pin().isSet());
    }

    void aRemovedPlayerLeavesTheOutputFile()
    {
        const Terminal terminal;
        for (const QByteArray name : {"Xanthippe", "Ben", "Xanthippe"})
            terminal.run("guess", name + "\n/skip\nn\n");
        Storage storage(terminal.path("Δοκιμή é"));
        QVERIFY(!storage.erasePlayer(storage.players().namedOrNew("Xanthippe").id));
        const QByteArray output = terminal.read("Δοκιμή é/guess-the-word.txt");
        QVERIFY(!output.contains("Xanthippe"));
        QCOMPARE(output.count("The word was"), 1);
    }
};

WORDHALL_TEST(ClassroomCommandsTest)
#include "classroom_commands_test.moc"
