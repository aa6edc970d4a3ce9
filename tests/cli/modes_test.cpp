#include "support/test_registry.h"
#include "terminal.h"

#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

class TerminalModesTest : public QObject {
    Q_OBJECT

private slots:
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
