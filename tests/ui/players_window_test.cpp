#include "support/test_registry.h"
#include "window_support/window_driver.h"

#include "storage/backup/backup.h"
#include "ui/games/hangman/hangman_page.h"

#include <QClipboard>
#include <QComboBox>
#include <QListWidget>
#include <QPushButton>
#include <QTest>

using namespace wordhall;
using testing::WindowDriver;

/// Home, Today, the players, and what the window does to lose nothing.
class PlayersWindowTest : public QObject {
    Q_OBJECT

    static const HangmanModel& model(WindowDriver& driver)
    {
        return driver.page<HangmanPage>().model();
    }

    static void solve(WindowDriver& driver) { driver.type(model(driver).round().secret().word); }

    static void switchTo(WindowDriver& driver, const QString& name)
    {
        driver.go({});
        for (QPushButton* chip : driver.window().findChildren<QPushButton*>("playerChip")) {
            if (chip->accessibleName() == "Play as " + name)
                return driver.click(chip);
        }
        QFAIL("Home offers no such player");
    }

private slots:
    void playersAreAddedSwitchedRenamedMergedAndRemoved()
    {
        WindowDriver driver;
        QVERIFY(!driver.shows("playerChip"));
        driver.click("playersButton");
        for (const char* name : {"Ann", "<b>Ben"}) {
            driver.type(name);
            driver.press(Qt::Key_Return);
        }
        driver.click("playAsButton");
        driver.click("hangmanButton");
        driver.type("q");
        switchTo(driver, "Ann");
        QCOMPARE(driver.text("hangmanButton"), "Play");
        switchTo(driver, "<b>Ben");
        QCOMPARE(driver.text("hangmanButton"), "Continue");

        driver.click("playersButton");
        QVERIFY(driver.tabTo("nameEdit"));
        driver.type("Bo");
        driver.click("colour5");
        QCOMPARE(driver.storage().players().current().name, "Bo");
        QCOMPARE(driver.storage().players().current().colour, 5);
        driver.answerDialog([&driver] { driver.find<QPushButton>("confirmButton").click(); });
        driver.choose("mergeButton", "Ann");
        QCOMPARE(driver.find<QListWidget>("playerList").count(), 1);
        driver.restart();
        QCOMPARE(driver.storage().players().current().name, "Ann");
        QCOMPARE(driver.text("hangmanButton"), "Continue");

        driver.click("playersButton");
        driver.answerDialog([&driver] { driver.find<QPushButton>("confirmButton").click(); });
        driver.click("removeButton");
        driver.click("backButton");
        QCOMPARE(driver.text("hangmanButton"), "Play");
        QVERIFY(driver.storage().players().all().isEmpty());
    }

    void homeContinuesAnyModeAndOtherGamesWait()
    {
        WindowDriver driver;
        driver.play(game::hangman, "house");
        driver.type("s");
        driver.go({});
        driver.click("hangmanModesButton");
        driver.click(game::practice + "Button");
        driver.type("q");
        driver.choose("wordsButton", "theme:animals");
        driver.type("z");
        driver.click("backButton");
        QCOMPARE(driver.text("hangmanButton"), "Continue");
        QCOMPARE(driver.text("hangmanStatus"), "Practice · Animals");
        driver.click("hangmanModesButton");
        QCOMPARE(driver.find<QComboBox>("waitingChoice").count(), 1);
        driver.click("waitingButton");
        QCOMPARE(model(driver).round().triedKeys(), "Q");
    }

    void homeShowsThisPlayersBest()
    {
        WindowDriver driver;
        for (const auto& [name, score] : {std::pair{"Ann", 900}, {"Ben", 40}}) {
            const Profile player = driver.storage().players().introduce(name);
            for (const GameInfo& game : gameCatalogue()) {
                driver.storage().progress().add({{.id = game.id + name,
                                                  .kind = ProgressEvent::Kind::Game,
                                                  .player = player.id,
                                                  .game = game.modes.first().id,
                                                  .score = score}});
            }
        }
        driver.go({});
        QVERIFY(driver.text("tilesStatus").endsWith("Best: 40"));
        switchTo(driver, "Ann");
        QVERIFY(driver.text("tilesStatus").endsWith("Best: 900"));
    }

    void aTopFiveWithNoEntryBearsItsSourcesTitle()
    {
        WindowDriver driver;
        const QString id = driver.storage().packs().save({{}, "Week 3", "en", {{"house"}}});
        driver.go(Launch::play({game::hangman, WordSource{WordSource::Kind::Pack, id}}));
        const ScoreTable table = driver.page<GamePage>().session().table();
        QVERIFY(table.entries.isEmpty());
        QCOMPARE(WordSource::describe(table.source, table.title), "Week 3");
    }

    void aDailyPuzzleLeadsOnAndIsSharedWithoutSpoilers()
    {
        WindowDriver driver;
        driver.click(game::daily + "Button");
        const QString word = model(driver).round().secret().word;
        solve(driver);
        driver.restart();
        QVERIFY(driver.text("streak").startsWith("★ 1 day in a row"));
        driver.click(game::daily + "Button");
        QCOMPARE(driver.text("onwardButton"), "Next: Daily Guess");
        driver.click("onwardButton");
        const GameSession& next = driver.page<GamePage>().session();
        QVERIFY(next.day() == QDate::currentDate() && next.mode().id != game::daily);

        driver.press(Qt::Key_T, Qt::ControlModifier);
        driver.click("copyButton");
        const QStringList shared = QGuiApplication::clipboard()->text().split(u'\n');
        QCOMPARE(shared.value(1), "Daily Word ✓");
        QVERIFY(!shared.mid(2).join(u' ').contains(word, Qt::CaseInsensitive));
    }

    void aPastTrickyPuzzleIsPlayedFromTheCalendar()
    {
        WindowDriver driver;
        driver.click("todayButton");
        driver.click("trickyButton");
        driver.click("earlierButton");
        const QDate day = QDate::currentDate().addMonths(-1);
        const QDate second(day.year(), day.month(), 2);
        driver.click("day" + second.toString(Qt::ISODate));
        driver.click(game::daily + "Button");
        const GameSession& session = driver.page<GamePage>().session();
        QCOMPARE(session.day(), second);
        QCOMPARE(session.words().source.tier, Tier::Tricky);
        solve(driver);
        driver.go({screen::progress});
        QCOMPARE((QStringList{driver.text("figure3"), driver.text("figure1")}),
                 (QStringList{"1", "0"}));
    }

    void aWarningThatNothingIsSavedStaysAndQuittingOffersARescue()
    {
        WindowDriver driver;
        // A file where a folder must go fails every write below it, whoever the user is.
        driver.writeFile("home/progress", "");
        driver.play(game::hangman, "house");
        solve(driver);
        driver.storage().writes().finish();
        QVERIFY(driver.text("noticeText").contains("cannot save"));
        driver.go({screen::packs});
        QVERIFY(driver.text("noticeText").contains("cannot save"));

        driver.answerDialog([&driver] {
            driver.find<QPushButton>("rescueButton").click();
            driver.answerFileDialog(driver.path("rescue.json"));
        });
        QVERIFY(driver.window().close());
        Storage elsewhere(driver.path("elsewhere"));
        QVERIFY(!restoreBackup(elsewhere, driver.path("rescue.json")));
        QCOMPARE(elsewhere.progress().events(elsewhere.players().current().id).size(), 1);

        driver.window().show();
        QVERIFY(QFile::remove(driver.path("home/progress")));
        QVERIFY(driver.storage().flush());
        QVERIFY(!driver.shows("noticeText"));
    }
};

WORDHALL_TEST(PlayersWindowTest)
#include "players_window_test.moc"
