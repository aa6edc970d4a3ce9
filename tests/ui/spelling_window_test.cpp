#include "support/test_registry.h"
#include "ui/games/spelling/difference_view.h"
#include "ui/games/spelling/spelling_keyboard.h"
#include "ui/games/spelling/spelling_page.h"
#include "ui/pages/settings/reading_settings.h"
#include "ui/sound/sounds.h"
#include "ui/theme/theme.h"
#include "window_support/fake_voice.h"
#include "window_support/window_driver.h"

#include <QAccessible>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QListWidget>
#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

class SpellingWindowTest : public QObject {
    Q_OBJECT

    static void spell(WindowDriver& driver, const QString& attempt)
    {
        driver.type(attempt);
        driver.press(Qt::Key_Return);
    }

    /// All that a screen reader could find in the window, hidden or not.
    static QString exposedText(WindowDriver& driver)
    {
        QStringList texts;
        for (QWidget* widget : driver.window().findChildren<QWidget*>()) {
            const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(widget);
            for (const auto kind :
                 {QAccessible::Name, QAccessible::Description, QAccessible::Value})
                texts.append(accessible ? accessible->text(kind) : QString());
        }
        return texts.join(u'\n');
    }

    static void clickKey(WindowDriver& driver, const QString& key)
    {
        for (TileButton* button : driver.find<SpellingKeyboard>("keyboard").buttons()) {
            if (button->face().glyph == key)
                return driver.click(button);
        }
        QFAIL(qUtf8Printable("There is no key " + key));
    }

private slots:
    void cleanup() { setSoundOutput({}); }

    void aPastedListIsHeardInFourClicks()
    {
        const FakeVoice voice;
        WindowDriver driver;
        driver.go({});
        QGuiApplication::clipboard()->setText("rhythm\nnecessary\n");
        for (const char* button : {"packsButton", "newButton", "useButton"})
            driver.click(button);
        QVERIFY(!voice.hasStarted());
        driver.click("spellingButton");
        QTRY_VERIFY(voice.last().text.startsWith(driver.page<SpellingPage>().model().word().word));
    }

    void theWordsAreChosenFromTheMenu()
    {
        const FakeVoice voice;
        WindowDriver driver;
        driver.go({"spelling"});
        driver.choose("wordsButton", "theme:animals");
        QCOMPARE(driver.page<SpellingPage>().session().words().source.key(), "theme:animals");
    }

    void practiceHidesTheWordThenMarksTheSlip()
    {
        const FakeVoice voice;
        QList<Sound> sounds;
        setSoundOutput([&sounds](Sound sound) { sounds.append(sound); });
        WindowDriver driver;
        driver.play("spelling", "word,clue,sentence\nnecessary,needed,Sleep is necessary.");
        QTRY_COMPARE(voice.last().text, "necessary. Sleep is necessary.");
        QVERIFY(!exposedText(driver).contains("necessary"));
        driver.click("slowerButton");
        QTRY_VERIFY(voice.last().rate < voice.said().first().rate);

        spell(driver, "nesecary");
        QCOMPARE(describeDifference(driver.find<DifferenceView>("difference").difference()),
                 R"("s" should be "c"; "c" should be "s"; "s" is missing)");
        spell(driver, "necessary");
        driver.press(Qt::Key_Return);
        QVERIFY(!exposedText(driver).contains("necessary"));
        QCOMPARE(sounds, QList({Sound::Miss, Sound::Hit}));

        const QList<ProgressEvent> log =
            driver.storage().progress().events(driver.storage().players().current().id);
        QCOMPARE(log.size(), 2);
        QCOMPARE(log.at(0).attempt, "nesecary");
        QVERIFY(log.at(0).isFirstAttempt && !log.at(1).isFirstAttempt);
    }

    void theMouseAloneSpellsCapitalsAndAccents()
    {
        const FakeVoice voice({"fr"});
        WindowDriver driver;
        driver.play("spelling", "Noël\nété", "spelling-test", "fr");
        const SpellingModel& model = driver.page<SpellingPage>().model();
        for (int word = 0; word < 2; ++word) {
            clickKey(driver, "x");
            driver.click("eraseButton");
            for (const QChar letter : spellingOf(model.word())) {
                if (letter.isUpper())
                    driver.click("shiftButton");
                clickKey(driver, letter);
            }
            QVERIFY(!driver.shows("difference"));
            driver.click("goButton");
        }
        QCOMPARE(driver.text("verdict"), "Every word right!");
        QCOMPARE(driver.find<QListWidget>("sheet").count(), 2);
        QCOMPARE(driver.tiles("markTiles"), "2/2");
        QVERIFY(driver.bestScore("spelling-test") == 0 && !driver.shows("topFiveButton"));
    }

    void withNoVoiceItSaysSoOnceAndShowsTheWord()
    {
        WindowDriver driver;
        driver.play("spelling", "rhythm");
        QVERIFY(exposedText(driver).contains("no voice for English"));
        QCOMPARE(driver.tiles("word"), "rhythm");
        driver.click("goButton");
        QVERIFY(!exposedText(driver).contains("rhythm"));
        spell(driver, "rhythm");
        QCOMPARE(driver.text("message"), "Right!");

        driver.play("spelling", "cat");
        QVERIFY(!driver.shows("noticeClose"));
        driver.play("spelling", "zzyzx", "spelling-test");
        QVERIFY(driver.shows("practiseButton"));
    }

    void homeOffersTheDueWordsAndThePinnedList()
    {
        const FakeVoice voice;
        WindowDriver driver;
        const Profile player = driver.storage().players().introduce("Ana");
        driver.storage().progress().add({{.id = "old/1",
                                          .player = player.id,
                                          .game = "hangman",
                                          .language = "en",
                                          .secret = {"rhythm"},
                                          .date = QDate::currentDate().addDays(-1)}});
        driver.play("spelling", "cat\ndog");
        driver.click("pinButton");
        driver.restart();
        driver.go({});
        QCOMPARE(driver.find("thisWeekButton").accessibleName(), "This week: words.txt");
        QCOMPARE(driver.find("dueButton").accessibleName(), "Review: 1 word");
        driver.click("dueButton");
        spell(driver, "rhythm");
        driver.press(Qt::Key_Return);
        driver.click("onButton");
        QVERIFY(!driver.shows("dueButton"));
        driver.click("thisWeekButton");
        QCOMPARE(driver.page<SpellingPage>().model().wordCount(), 2);
        driver.go({screen::progress});
        QCOMPARE(driver.text("stages"), "New: 0 · Learning: 1 · Learned: 0");
        QVERIFY(driver.find("upcoming").accessibleName().startsWith("rhythm: "));
    }

    void readingAidsFollowThePlayer()
    {
        const FakeVoice voice;
        WindowDriver driver;
        const QList<Profile> players = driver.storage().players().add({"Ana", "Ben"});
        driver.storage().players().choose(players.first());
        driver.go({screen::settings});
        for (const char* control : {"readingButton", "lowerCaseBox", "typefaceBox", "spacingBox"})
            driver.click(control);
        QVERIFY(theme().aids == ReadingAids({true, true, true}));
        QCOMPARE(driver.window().fontInfo().family(), "Andika");

        QTRY_COMPARE(driver.find<QComboBox>("voiceBox").count(), 2);
        QVERIFY(driver.tabTo("voiceBox"));
        driver.press(Qt::Key_Down);
        QTRY_COMPARE(voice.last().voice, "en two");

        driver.storage().players().choose(players.last());
        QVERIFY(theme().aids == ReadingAids());
    }
};

WORDHALL_TEST(SpellingWindowTest)
#include "spelling_window_test.moc"
