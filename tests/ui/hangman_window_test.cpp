#include "support/test_registry.h"
#include "window_support/window_driver.h"

#include "ui/games/hangman/hangman_page.h"

#include <QDialog>
#include <QLineEdit>
#include <QTableWidget>
#include <QTest>

using namespace wordhall;
using testing::WindowDriver;

class HangmanWindowTest : public QObject {
    Q_OBJECT

    static const HangmanModel& model(WindowDriver& driver)
    {
        return driver.page<HangmanPage>().model();
    }

    static QString secretKeys(WindowDriver& driver)
    {
        QString keys;
        for (const Place& place : model(driver).round().places()) {
            if (place.isLetter() && !keys.contains(place.key))
                keys += place.key;
        }
        return keys;
    }

private slots:
    void isPlayedToTheEndByClicking()
    {
        WindowDriver driver;
        driver.play(game::hangman, "house");
        driver.clickLetters("LBS");
        QCOMPARE(driver.tiles("word"), "___S_");
        QCOMPARE(driver.text("wrong"), "B, L");
        QCOMPARE(driver.text("guessesLeft"), "5");
        QCOMPARE(driver.text("score"), "10");
        driver.clickLetters("HOUE");
        QCOMPARE(driver.text("score"), "300");
        QVERIFY(driver.text("meaning").size() > 10);

        driver.click("nextButton");
        QCOMPARE(driver.text("guessesLeft"), "7");
        driver.clickLetters("ABCDFGI");
        QCOMPARE(driver.tiles("word"), "HOUSE");
        QCOMPARE(driver.bestScore(game::hangman), 300);
        driver.click("nextButton");
        driver.type("Al");
        driver.click("saveNameButton");
        QCOMPARE(driver.storage().scores().tables().first().entries.first().name, "Al");
        driver.click("againButton");
        QCOMPARE(driver.text("score"), "0");
    }

    void isPlayedByKeyboardAlone()
    {
        WindowDriver driver;
        QVERIFY(driver.tabTo("hangmanButton"));
        driver.press(Qt::Key_Return);
        driver.type(secretKeys(driver));
        const int score = model(driver).score();
        QVERIFY(score >= 350);
        driver.press(Qt::Key_Return);
        QCOMPARE(model(driver).wordNumber(), 2);

        // The keys can be reached too, for letters that a real keyboard lacks.
        QVERIFY(driver.tabTo("keyboard"));
        driver.press(Qt::Key_Right);
        driver.press(Qt::Key_Down);
        driver.press(Qt::Key_Space);
        QCOMPARE(model(driver).round().triedKeys(), "O");
        QVERIFY(driver.tabTo("endButton"));
        driver.press(Qt::Key_Return);
        driver.type("Bo");
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.storage().scores().tables().first().entries.first().name, "Bo");
        driver.press(Qt::Key_Return);
        QCOMPARE(model(driver).wordNumber(), 1);
    }

    void repeatedAndStrayKeysCostNothing()
    {
        WindowDriver driver;
        driver.play(game::hangman, "house");
        driver.type("Zz");
        for (int held = 0; held < 20; ++held)
            driver.press(Qt::Key_Z, {}, "z", true);
        driver.press(Qt::Key_Escape, {}, "\x1b");
        driver.type("1?");
        driver.press(Qt::Key_R, Qt::ControlModifier, "r");
        driver.press(Qt::Key_R, Qt::AltModifier, "r");
        QCOMPARE(driver.text("guessesLeft"), "6");
        QCOMPARE(driver.text("wrong"), "Z");
    }

    void keysAfterTheEndChangeNothing()
    {
        WindowDriver driver;
        driver.play(game::hangman, "house");
        driver.type("sabcdfgi");
        const QJsonObject before = model(driver).toJson();
        driver.type("houejkl");
        driver.press(Qt::Key_Return, {}, {}, true);
        QCOMPARE(model(driver).toJson(), before);
        QCOMPARE(driver.text("guessesLeft"), "0");
        QCOMPARE(driver.text("score"), "10");
    }

    void composedKeysAreOneGuessEach()
    {
        WindowDriver driver;
        driver.play(game::hangman, "añejo", {}, "es");
        driver.press(Qt::Key_Dead_Acute, {}, "´");
        driver.type("e");
        driver.press(u'Ą', Qt::ControlModifier | Qt::AltModifier, "ą");
        driver.press(Qt::Key_Dead_Tilde);
        driver.type("n");
        QInputMethodEvent composing("j", {});
        QCoreApplication::sendEvent(driver.window().focusWidget(), &composing);
        QInputMethodEvent committed;
        committed.setCommitString("o\u0301");
        QCoreApplication::sendEvent(driver.window().focusWidget(), &committed);
        QCOMPARE(model(driver).round().triedKeys(), "EAÑO");
    }

    void continuesAfterAKillWithoutItsFile()
    {
        WindowDriver driver;
        driver.play(game::hangman, "x-ray\nR2D2");
        QVERIFY(driver.text("noticeText").contains("R2D2"));
        QCOMPARE(driver.tiles("word"), "_-___");
        driver.type("zr");
        QVERIFY(QFile::remove(driver.path("words.txt")));
        driver.restart();
        QCOMPARE(driver.text("hangmanButton"), "Continue");
        driver.click("hangmanButton");
        QCOMPARE(driver.tiles("word"), "_-R__");
        QCOMPARE(driver.text("guessesLeft"), "6");
    }

    void changingWordsKeepsEachGame()
    {
        WindowDriver driver;
        driver.click("hangmanButton");
        driver.type("q");
        const QJsonObject everyday = model(driver).toJson();
        driver.choose("wordsButton", "theme:animals");
        QVERIFY(model(driver).round().triedKeys().isEmpty());
        driver.choose("wordsButton", "everyday");
        QCOMPARE(model(driver).toJson(), everyday);
    }

    void theCoachReviewsEachGuess()
    {
        WindowDriver driver;
        driver.play(game::hangman, "cat\ncot\ncut\ndog");
        driver.type("z" + secretKeys(driver));
        driver.click("reviewButton");
        QCOMPARE(driver.tiles("word"), "___");
        QVERIFY(driver.text("lessonLine").contains("The guess Z had a chance of"));
        driver.click("laterButton");
        QCOMPARE(driver.tiles("word"), secretKeys(driver).left(1) + "__");
        driver.click("reviewButton");
        QCOMPARE(driver.tiles("word"), secretKeys(driver));
    }

    void practiceHasHintsAndATableOfItsOwn()
    {
        WindowDriver driver;
        driver.play(game::hangman, "cat\ta pet that purrs", game::practice);
        driver.click("clueButton");
        driver.click("letterButton");
        driver.click("backButton");
        QCOMPARE(driver.text("hangmanButton"), "Continue");
        QVERIFY(driver.find("hangmanButton").accessibleDescription().startsWith("Practice"));
        driver.restart();
        driver.click("hangmanButton");
        QCOMPARE(driver.text("clue"), "a pet that purrs");
        QCOMPARE(driver.tiles("word"), "C__");
        driver.clickLetters("AT");
        QCOMPARE(driver.text("score"), "280");
        driver.click("nextButton");
        QCOMPARE(driver.tiles("scoreTiles"), "280");
        QCOMPARE(driver.bestScore(game::practice), 280);
        QCOMPARE(driver.bestScore(game::hangman), 0);
    }

    void twoPlayersSetWordsForEachOther()
    {
        WindowDriver driver;
        driver.click("hangmanButton");
        driver.click("modeButton");
        driver.click(game::twoPlayers + "Button");
        driver.type("1");
        driver.click("enterButton");
        QCOMPARE(model(driver).state(), HangmanModel::State::AwaitingSecret);
        driver.press(Qt::Key_Backspace);
        for (int word = 1; word <= HangmanModel::duelWords; ++word) {
            driver.type("owl");
            driver.press(Qt::Key_Return);
            QCOMPARE(driver.tiles("word"), "___");
            driver.clickLetters("O");
            if (word == 3) {
                driver.restart();
                driver.click("hangmanButton");
            }
            driver.clickLetters(word % 2 == 1 ? "WL" : "ABCDEFG");
            driver.click("nextButton");
        }
        QCOMPARE(driver.text("heading"), "Player 2 wins!");
        QCOMPARE(driver.tiles("scoreTiles"), "1020");
    }

    void aSecretIsSetByMouseAloneAfterAWarning()
    {
        WindowDriver driver;
        driver.go({game::hangman, {game::twoPlayers}});
        driver.clickLetters("ZZQXX");
        driver.click("eraseButton");
        driver.click("enterButton");
        QVERIFY(driver.text("message").contains("not in the dictionary"));
        QCOMPARE(model(driver).state(), HangmanModel::State::AwaitingSecret);
        driver.click("showSecret");
        driver.click("enterButton");
        QCOMPARE(model(driver).round().secret().word, "zzqx");
        QCOMPARE(driver.window().findChild<QLineEdit*>("secretEdit")->text(), "");
    }

    void theWholeWordIsTriedByMouseOrKeyboard()
    {
        WindowDriver driver;
        driver.play(game::hangman, "house");
        QVERIFY(!driver.shows("solveButton"));
        driver.play(game::hangman, "house", game::practice);
        driver.type("o");
        driver.click("solveButton");
        driver.clickLetters("MUSE");
        driver.click("enterButton");
        QCOMPARE(driver.text("wrong"), "MOUSE");
        QCOMPARE(driver.find("message").accessibleName(), "It is not MOUSE. 6 guesses left.");
        driver.restart();
        driver.click("hangmanButton");
        QCOMPARE(driver.text("guessesLeft"), "6");
        driver.press(Qt::Key_Return);
        driver.type("ro");
        driver.press(Qt::Key_Escape);
        QVERIFY(driver.shows("solveButton"));
        driver.press(Qt::Key_Return);
        driver.type("house");
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.text("score"), "330");
    }

    void theComputerShowsItsThinkingAndKeepsItsStrength()
    {
        WindowDriver driver;
        driver.go({game::hangman, {game::computer}});
        driver.type("zzqx");
        driver.press(Qt::Key_Return);
        QVERIFY(driver.text("message").contains("not in the dictionary"));
        driver.find<QLineEdit>("secretEdit").clear();
        driver.click("gentleButton");
        driver.clickLetters("JAZZ");
        driver.click("enterButton");
        QVERIFY(driver.text("clue").contains(u'%'));
        QTRY_VERIFY(!model(driver).round().moves().isEmpty());
        driver.restart();
        driver.click("hangmanButton");
        QCOMPARE(model(driver).rules().strength, ComputerStrength::Gentle);
        for (int pair = 0; pair < HangmanModel::duelWords / 2; ++pair) {
            if (pair > 0)
                driver.type(pair == 1 ? "tea" : "sea");
            while (!driver.shows("nextButton"))
                driver.press(Qt::Key_Return);
            driver.press(Qt::Key_Return);
            driver.type(secretKeys(driver));
            QCOMPARE(driver.text("score"), QLocale().toString(model(driver).scoreOf(0)));
            QCOMPARE(driver.text("rivalScore"), QLocale().toString(model(driver).scoreOf(1)));
            driver.press(Qt::Key_Return);
        }
        QCOMPARE(driver.text("heading"), "You win!");
    }

    void aWordThatEveryoneKnowsIsNotWorthLearning()
    {
        WindowDriver driver;
        driver.play(game::hangman, "moon", game::practice);
        driver.type("zmon");
        driver.click("nextButton");
        QVERIFY(driver.shows("heading") && !driver.shows("learnCard"));
    }

    void aResultTeachesAWordAndOffersAnotherMode()
    {
        WindowDriver driver;
        for (const char* misses : {"z", ""}) {
            driver.play(game::hangman, "okapi\ta shy animal", game::practice);
            driver.type(QString(misses) + "okapi");
            driver.click("nextButton");
        }
        QCOMPARE(driver.text("heading"), "You solved 1 word!");
        QCOMPARE(driver.text("standing"), "A new personal best!");
        QCOMPARE(driver.text("learnMeaning"), "A shy animal");
        driver.click("otherModeButton");
        QCOMPARE(model(driver).mode(), HangmanMode::TwoPlayers);
    }
};

WORDHALL_TEST(HangmanWindowTest)
#include "hangman_window_test.moc"
