#include "storage/storage.h"
#include "support/test_registry.h"
#include "terminal.h"

#include <QJsonArray>
#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

class SpellTest : public QObject {
    Q_OBJECT

    static QString inDays(int days)
    {
        return QDate::currentDate().addDays(days).toString(Qt::ISODate);
    }

private slots:
    void practiceMarksASlipAndSchedulesTheWord()
    {
        const Terminal terminal;
        terminal.write("week.csv", "word,clue,sentence\nnecessary,needed,Sleep is necessary.\n");
        const Finished game = terminal.run("spell --words week.csv --player Ana",
                                           "\nnesecary\nnecessary\nnecessary\n");
        QCOMPARE(game.status, 0);
        VERIFY_HOLDS(game.out, "Clue: needed\nSentence: Sleep is _____.\n");
        QVERIFY(game.out.indexOf("necessary") > game.out.indexOf("nesecary"));
        VERIFY_HOLDS(game.out, "n e s e c _ a r y\n");
        VERIFY_HOLDS(game.out, "Once more");
        VERIFY_HOLDS(game.out, "Right first time: 0 of 1");

        const QJsonValue word = terminal.run("review --player Ana --json").json()["words"][0];
        QCOMPARE(word["word"], "necessary");
        QCOMPARE(word["due"], inDays(1));
        QCOMPARE(word["learned"], false);
        QCOMPARE(terminal.run("review --player Ben --json").out.trimmed(), R"({"words":[]})");
        VERIFY_HOLDS(terminal.run("spell --due --player Ana").out, "No words are due");
    }

    void listsAndPlaysTheCourse()
    {
        const Terminal terminal;
        const QJsonValue lesson =
            terminal.run("course --language de --json").json()["stages"][0]["lessons"][0];
        const Finished game =
            terminal.run("spell --language de --lesson " + lesson["id"].toString(), "zzz\n");
        QCOMPARE(game.status, 0);
        VERIFY_HOLDS(game.out, "Word 1 of " + QString::number(lesson["words"].toArray().size()));
        QCOMPARE(terminal.run("spell --lesson nonsense").status, 1);
    }

    void aTestSaysNothingUntilTheEnd()
    {
        const Terminal terminal;
        terminal.write("week.csv", "word,clue\nrhythm,a beat\nrabbit,it hops\n");
        const Finished test = terminal.run("spell --test --words week.csv", "rabit\nrabit\n");
        QVERIFY(test.out.indexOf("rabbit") > test.out.lastIndexOf("Spell it"));
        VERIFY_HOLDS(test.out, R"(rabbit: you wrote rabit; "b" is missing)");

        terminal.write("bare.txt", "rizzlo\nrabbot\n");
        const Finished bare = terminal.run("spell --test --words bare.txt", "rabbit\n");
        QCOMPARE(bare.status, 1);
        VERIFY_HOLDS(bare.err, "needs a voice");
        VERIFY_HOLDS(terminal.run("spell --words bare.txt").out, "Look: r");
    }

    void dueWordsKeepTheirCapitals()
    {
        const Terminal terminal;
        {
            Storage storage(terminal.path() + "/Δοκιμή é");
            storage.progress().add({{.id = "a/1",
                                     .player = storage.players().add({"Ana"}).first().id,
                                     .game = "spelling",
                                     .language = "en",
                                     .secret = {.word = "wednesday",
                                                .clue = "midweek",
                                                .written = "Wednesday",
                                                .capitalsCount = true},
                                     .date = QDate::currentDate().addDays(-3)}});
        }
        const Finished review = terminal.run("spell --due --player Ana", "wednesday\n");
        VERIFY_HOLDS(review.out, R"("w" should be "W")");
        QCOMPARE(terminal.run("review --player Ana").out, "Wednesday\t" + inDays(1) + "\n");
    }
};

WORDHALL_TEST(SpellTest)
#include "spell_test.moc"
