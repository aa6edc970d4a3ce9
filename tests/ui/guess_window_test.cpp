#include "support/test_registry.h"
#include "window_support/window_driver.h"

#include "ui/games/guess/guess_page.h"
#include "ui/games/shared/letter_keyboard.h"
#include "ui/widgets/tile_row.h"

#include <QComboBox>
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
        QCOMPARE(driver.text("details"), "By level: 200 + 400 + 600 + 800 + 1000");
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
        QCOMPARE(driver.text("total"), "750");
    }

    void survivalIsPlayedByMouseAndResumes()
    {
        WindowDriver driver;
        driver.play(game::guess, "level", game::survival);
        const auto enter = [&driver](const QString& word) {
            driver.clickLetters(word);
            driver.click("enterButton");
        };
        const auto clear = [&driver] {
            for (int letter = 0; letter < 5; ++letter)
                driver.click("eraseButton");
        };
        driver.click("skipButton");
        driver.click("nextButton");
        driver.click("hardCheck");
        enter("EEEEE");
        QVERIFY(driver.find("message").accessibleName().contains("not in the dictionary"));
        clear();
        enter("LEMON");
        enter("LEGAL");
        driver.restart();
        driver.click("guessButton");
        QCOMPARE(driver.find("lives").accessibleName(), "Lives left: 2.");
        enter("LEAFY");
        QCOMPARE(driver.text("message"), "Not allowed in Hard. There is no A. Letter 5 must be L.");
        for (int life = 0; life < 2; ++life) {
            driver.click("skipButton");
            driver.click("nextButton");
        }
        QCOMPARE(driver.text("figure3"), "3");
        QCOMPARE(driver.text("learnWord"), "level");
    }

    void theDailyWordIsPlayedOnceByKeyboard()
    {
        WindowDriver driver;
        driver.go({game::guess, {game::dailyGuess}});
        QVERIFY(driver.tabTo("hardCheck"));
        driver.press(Qt::Key_Space);
        const QString opening = driver.tiles("word");
        driver.restart();
        driver.go({game::guess, {game::dailyGuess}});
        QVERIFY(model(driver).rules().hard);
        QCOMPARE(driver.tiles("word"), opening);
        driver.type(secret(driver));
        driver.press(Qt::Key_Return);
        driver.restart();
        driver.go({game::guess, {game::dailyGuess}});
        QVERIFY(driver.text("dailyResult").startsWith("You 1, par "));
        QCOMPARE(driver.tiles("try1"), driver.tiles("word"));
    }

    void aKeenPlayersDailyShowsNothingAndGivesSixTries()
    {
        WindowDriver driver;
        driver.click("audience3");
        QVERIFY(!driver.shows("audienceBox"));
        driver.click(game::dailyGuess + "Button");
        QVERIFY(driver.tiles("word").remove(u'_').isEmpty());
        const bool isShort = model(driver).round().letterCount() == 5;
        for (const QString word : {"house", "table", "plant", "chair", "green"})
            driver.page<GuessPage>().model().tryWord(isShort ? word : word + u's');
        driver.restart();
        QCOMPARE(driver.find(game::dailyGuess + "Button").accessibleName(),
                 "Daily Guess: Continue →");
        driver.click(game::dailyGuess + "Button");
        driver.page<GuessPage>().model().tryWord(secret(driver));
        QCOMPARE(model(driver).totalScore(), 10);
        driver.go({});
        QCOMPARE(driver.find(game::dailyGuess + "Button").accessibleName(),
                 "Daily Guess: Tries: 6");
    }

    void survivalStartsAtALevelThatWasReached()
    {
        WindowDriver driver;
        const Launch survival{game::guess,
                              {.mode = game::survival, .resume = GameRequest::Resume::Never}};
        driver.go(survival);
        QVERIFY(!driver.shows("startBox"));
        for (int word = 0; word < LevelGame::wordsPerLevel; ++word) {
            driver.page<GuessPage>().model().tryWord(secret(driver));
            driver.page<GuessPage>().model().nextWord();
        }
        driver.go(survival);
        QCOMPARE(driver.find<QComboBox>("startBox").count(), 2);
        emit driver.find<QComboBox>("startBox").activated(1);
        driver.page<GuessPage>().model().tryWord(secret(driver));
        driver.restart();
        driver.click("guessButton");
        QCOMPARE((QList{model(driver).level(), model(driver).solvedInLevel(),
                        model(driver).totalScore()}),
                 (QList{2, 1, 100}));
    }

    void showsTheRealCostAndATotal()
    {
        WindowDriver driver;
        driver.play(game::guess, "tide");
        driver.click("startButton");
        QCOMPARE(driver.text("skipButton"), "Skip");
        driver.type("tint");
        driver.press(Qt::Key_Return);
        QVERIFY(driver.text("message").contains("There is no second T."));
        driver.type("tide");
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.text("total"), "40");
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.text("skipButton"), "Skip −10");
    }

    void oneGridIsNeverSmallerThanTheKeys_data()
    {
        QTest::addColumn<QSize>("size");
        for (const QSize size : {QSize(800, 450), QSize(1040, 660), QSize(1920, 1080)})
            QTest::addRow("%d", size.width()) << size;
    }

    void oneGridIsNeverSmallerThanTheKeys()
    {
        QFETCH(QSize, size);
        WindowDriver driver(size);
        driver.storage().preferences().set(preference::keyboard, "qwerty");
        driver.play(game::guess, "falsifications");
        driver.click("startButton");
        for (const char* letter : {"a", "b", "c", "d", "e"}) {
            WindowDriver::settle();
            const QList<QRectF> clue = driver.find<TileRow>("try1").tileRects();
            // In a low window the top row makes way for the last try.
            QCOMPARE(driver.find<TileRow>(driver.shows("word") ? "word" : "try5").tileRects(),
                     clue);
            const TileButton* key = driver.find<LetterKeyboard>("keyboard").buttons().first();
            // A key's button includes the gap round it.
            QVERIFY(clue.first().height() >= 0.9 * key->height());
            driver.type(QString(letter).repeated(14));
            driver.press(Qt::Key_Return);
        }
        QVERIFY(model(driver).round().isOver());
    }

    void escapeClearsTheTry()
    {
        WindowDriver driver;
        driver.play(game::guess, "plant");
        driver.click("startButton");
        driver.type("zzz");
        driver.press(Qt::Key_Escape);
        driver.type("plant");
        driver.press(Qt::Key_Return);
        QVERIFY(model(driver).round().isSolved());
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
