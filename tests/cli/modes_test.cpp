#include "games/catalogue.h"
#include "support/test_registry.h"
#include "terminal.h"
#include "words/family_filter.h"
#include "words/languages.h"

#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

class TerminalModesTest : public QObject {
    Q_OBJECT

private slots:
    void everyModeIsPlayedToItsEnd()
    {
        const Terminal terminal;
        const QJsonArray modes = terminal.run("modes --json").json()["modes"].toArray();
        QCOMPARE(modes.size(), allModes().size());
        terminal.write("list.txt", "house\ta home\ntiger\ta big cat\n");
        for (const QJsonValue mode : modes) {
            const QString command = "play " + mode["id"].toString() + " --seed 3" +
                                    (mode["game"] == "spelling" ? " --words list.txt" : "");
            const Finished idle = Terminal().run(command.section(" --words", 0, 0));
            const Finished played = terminal.run(command, "house\ne\ntiger\ny\n/hint\nta\n");
            QVERIFY2(played.status == 0 && idle.status == 0,
                     qPrintable(command + played.err + idle.err));
            QVERIFY2(played.lines().size() > idle.lines().size(), qPrintable(command));
        }
        QCOMPARE(terminal.run("play chess").status, 1);
    }

    void noCommandListsAWithheldWord()
    {
        const Terminal terminal;
        for (const QString& language : builtInLanguages()) {
            const FamilyFilter filter(language);
            const auto withheldIn = [&](const QString& command, const QString& options = {}) {
                const QByteArray json =
                    terminal.run(command + " --json --language " + language + options).out.toUtf8();
                static const QRegularExpression value("(?:\"word\":|[\\[,])\"(\\p{Ll}+)\"(?!:)");
                int count = 0;
                for (const auto& word : value.globalMatch(QString(json)))
                    count += int(filter.isAdult(word.captured(1)));
                return count;
            };
            for (const QString command :
                 {"solve AEIOUSTRNLCP?", "tiles --players A,B --games 40 --seed 1"}) {
                QCOMPARE(withheldIn(command), 0);
                QVERIFY(withheldIn(command, " --no-filter") > 0);
            }
            for (int seed = 0; seed < 8; ++seed)
                QCOMPARE(withheldIn("puzzle --seed " + QString::number(seed)), 0);
            QVERIFY(
                std::ranges::none_of(terminal.run("words --language " + language).lines(),
                                     [&](const QString& word) { return filter.isAdult(word); }));
        }
        QVERIFY(terminal.run("solve BOOB --json").json()["hidden"].toInt() > 0);
        QVERIFY(!terminal.run("solve BOO --hooks --json").out.contains("\"back\":\"b"));
        VERIFY_HOLDS(terminal.run("solve BOOB").out, "Hidden by the family filter");
    }

    void aDuelRewardsStumpingAndHasNoWinnerUntilItEnds()
    {
        const Terminal terminal;
        terminal.write("list.txt", "ox\n");
        const Finished duel =
            terminal.run("play hangman-computer --words list.txt --strength gentle --seed 2",
                         "jazz\nox\njazz\n");
        VERIFY_HOLDS(duel.out, "The word was JAZZ.");
        VERIFY_HOLDS(duel.out, "Player 1: 100\n");
        VERIFY_HOLDS(duel.out, "played already");
        QCOMPARE(terminal.scores(), QStringList());
    }

    void practiceTakesHintsAndWholeWords()
    {
        Terminal terminal;
        terminal.write("house.txt", "house\ta home\n");
        const Finished game = terminal.run("hangman --mode practice --coach --words house.txt",
                                           "/clue\n/letter\nhorse\nhouse\n");
        VERIFY_HOLDS(game.out, "Hidden Word: H _ _ _ _\nIncorrect Guesses: HORSE\nGuesses Left: "
                               "6\nScore: 0\nClue: a home\n");
        VERIFY_HOLDS(game.out, "The coach counts");
        VERIFY_HOLDS(game.out, "Final Score: 270\n");
    }

    void theComputerRefusesANonWordAndThinksAloud()
    {
        const Finished game =
            Terminal().run("hangman --mode computer --strength expert", "zzqx\nplanet\n");
        VERIFY_HOLDS(game.out, "That word is not in the dictionary.");
        VERIFY_HOLDS(game.out, "It could be: ");
        VERIFY_HOLDS(game.out, "The word was PLANET.");
    }

    void survivalEndsWithTheThirdLife()
    {
        Terminal terminal;
        terminal.write("parts.txt", "labyrinth # harbour # level");
        const Finished game =
            terminal.run("guess --mode survival --hard --words parts.txt",
                         "Ann\neeeee\nlemon\nlegal\nleafy\n/skip\ny\n/skip\ny\n/skip\ny\nlevel\n");
        VERIFY_HOLDS(game.out, "EEEEE is not in the dictionary.");
        VERIFY_HOLDS(game.out, "There is no A. Letter 5 must be L.");
        VERIFY_HOLDS(game.out, "Words solved: 0\nWords missed: 3\n");
    }

    void theEndOfInputLeavesADailyPuzzleWaiting()
    {
        const Terminal terminal;
        QVERIFY(!terminal.run("hangman --mode daily", "q\n").out.contains("The word was"));
        VERIFY_HOLDS(terminal.run("hangman --mode daily", "q\n").out, "You have already guessed Q");
    }

    void refusesAnUnknownModeOrStrength()
    {
        for (const char* arguments : {"guess --mode practice", "hangman --strength mighty"}) {
            const Finished game = Terminal().run(arguments);
            QCOMPARE(game.status, 1);
            VERIFY_HOLDS(game.err, "must be");
        }
    }
};

WORDHALL_TEST(TerminalModesTest)
#include "modes_test.moc"
