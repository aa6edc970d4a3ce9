#include "support/test_registry.h"
#include "window_support/window_driver.h"

#include "ui/guess/guess_page.h"

#include <QTest>

using namespace wordhall;
using testing::WindowDriver;

class GuessWindowTest : public QObject {
    Q_OBJECT

    static const LevelGame& model(WindowDriver& driver) { return driver.page<GuessPage>().model(); }
    static QString secret(WindowDriver& driver)
    {
        return model(driver).round().secret().word.toUpper();
    }

private slots:
    void aPerfectGameIsPlayedByClicking()
    {
        WindowDriver driver;
        driver.click("guessButton");
        driver.click("startButton");
        for (int word = 0; word < 20; ++word) {
            QCOMPARE(driver.text("levelLabel"), QString("Level %1 of 5").arg(word / 4 + 1));
            driver.clickLetters(secret(driver) + "X");
            driver.click("enterButton");
            driver.click("nextButton");
        }
        QCOMPARE(driver.tiles("scoreTiles"), "3000");
        QVERIFY(driver.text("details").contains("Level 5: 1000"));
        QCOMPARE(driver.bestScore(game::guess), 3000);
        QFile output(driver.path("home/guess-the-word.txt"));
        QVERIFY(output.open(QIODevice::ReadOnly | QIODevice::Text));
        QVERIFY(output.readAll().endsWith("Level 5: 1000\nTotal: 3000\n"));
    }

    void isPlayedByKeyboardAlone()
    {
        WindowDriver driver;
        QVERIFY(driver.tabTo("guessButton"));
        driver.press(Qt::Key_Space);
        driver.type("Cy");
        driver.press(Qt::Key_Return);
        driver.type("z");
        driver.press(Qt::Key_Return);
        QCOMPARE(model(driver).round().triesLeft(), 5);
        driver.press(Qt::Key_Backspace);
        driver.type(secret(driver));
        driver.press(Qt::Key_Return);
        driver.press(Qt::Key_Return);
        QVERIFY(driver.tabTo("skipButton"));
        driver.press(Qt::Key_Return);
        QVERIFY(driver.tabTo("stopButton"));
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.text("heading"), "Well played, Cy!");
        QCOMPARE(driver.tiles("scoreTiles"), "40");
    }

    void resumesAtLevelThreeWordTwoAfterAKill()
    {
        WindowDriver driver;
        driver.window().files().play(
            {game::guess}, driver.writeFile("parts.txt", "quixotic # lantern harvest # cat dog"));
        WindowDriver::settle();
        driver.click("startButton");
        for (int word = 0; word < 9; ++word) {
            driver.type(secret(driver));
            driver.click("enterButton");
            driver.click("nextButton");
        }
        driver.type("zzzzzzz");
        driver.click("enterButton");
        const QString word = driver.tiles("word");
        driver.restart();
        driver.click("guessButton");
        QCOMPARE(driver.text("levelLabel"), "Level 3 of 5");
        QCOMPARE(driver.tiles("word"), word);
        QCOMPARE(driver.tiles("try1"), "ZZZZZZZ");
        QCOMPARE(driver.text("levelScore"), "150");
        QCOMPARE(driver.text("cumulative"), "600");
    }

    void knownLettersAtTheEndNeedNoTyping()
    {
        WindowDriver driver;
        driver.play(game::guess, "plant");
        driver.click("startButton");
        for (const char* typed : {"zzznt", "pla"}) {
            driver.type(typed);
            driver.press(Qt::Key_Return);
        }
        QCOMPARE(model(driver).round().tries(), QStringList({"ZZZNT", "PLANT"}));
    }

    void offersToSplitAListWithNoParts()
    {
        WindowDriver driver;
        driver.window().files().play({game::guess},
                                     driver.writeFile("list.txt", "elephant\ncat\ntiger\n"));
        WindowDriver::settle();
        QCOMPARE(driver.text("useButton"), "Split and play");
        driver.click("useButton");
        driver.click("startButton");
        QCOMPARE(secret(driver), "CAT");
    }
};

WORDHALL_TEST(GuessWindowTest)
#include "guess_window_test.moc"
