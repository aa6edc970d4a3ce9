#include "support/test_registry.h"
#include "window_support/tray_driver.h"

#include "ui/tiles/goal_board.h"
#include "ui/tiles/puzzle_page.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QListView>
#include <QTest>

using namespace wordhall;
using testing::clickTiles;
using testing::WindowDriver;

class PuzzleWindowTest : public QObject {
    Q_OBJECT

    static TilesSolo& solo(WindowDriver& driver)
    {
        return driver.page<PuzzlePage>().session().play<SoloPlay>().solo();
    }

    static TilesRace& race(WindowDriver& driver)
    {
        return driver.page<PuzzlePage>().session().play<RacePlay>().race();
    }

    static TileTray& tray(WindowDriver& driver) { return driver.find<TrayView>("tray").tray(); }
    static QString spoken(WindowDriver& driver) { return driver.find("message").accessibleName(); }

    static void enter(WindowDriver& driver, const QString& word)
    {
        driver.type(word);
        driver.press(Qt::Key_Return);
    }

    static void finish(WindowDriver& driver)
    {
        driver.click("finishButton");
        driver.click("finishButton");
    }

private slots:
    void soloIsPlayedByMouseAlone()
    {
        WindowDriver driver;
        driver.click("tilesButton");
        const Puzzle puzzle = solo(driver).sheet().puzzle();
        const QString word = puzzle.words.at(puzzle.goal().last()).keys;
        auto& view = driver.find<TrayView>("tray");
        clickTiles(driver, word.mid(1));
        testing::dragTile(view, testing::rackTile(view, word.at(0)),
                          view.wordSlot(0).center().toPoint());
        QCOMPARE(tray(driver).word(), word);
        driver.click("enterButton");
        QCOMPARE(solo(driver).sheet().goalCount(), 1);
        QVERIFY(spoken(driver).startsWith(word));

        auto& board = driver.find<GoalBoard>("board");
        QTest::mouseClick(&board, Qt::LeftButton, {}, board.slotRect(0).center().toPoint());
        driver.click("hintButton");
        QCOMPARE(board.goal().first().letters.size(), 1);
        QCOMPARE(board.goal().at(1).letters.size(), 0);

        driver.click("finishButton");
        QVERIFY(!solo(driver).isOver());
        driver.click("finishButton");
        QCOMPARE(board.goal().first().state, GoalSlot::State::Missed);
        QCOMPARE(driver.bestScore(game::solo), solo(driver).sheet().score());
        driver.click("nextButton");
        QVERIFY(solo(driver).sheet().puzzle() != puzzle);
    }

    void soloIsPlayedByKeyboardAlone()
    {
        WindowDriver driver;
        driver.go({game::tiles, {game::solo, {}, {}, 4}});
        const Puzzle puzzle = solo(driver).sheet().puzzle();
        const QList<int> order = tray(driver).rack();
        for (const int key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Up})
            driver.press(key);
        QCOMPARE(tray(driver).word(), puzzle.rack.mid(1, 1));
        driver.press(Qt::Key_Space, {}, " ");
        QVERIFY(tray(driver).rack() != order);
        driver.press(Qt::Key_Escape);
        QCOMPARE(tray(driver).word(), "");

        QVERIFY(driver.tabTo("board"));
        QVERIFY(spoken(driver).startsWith("A word of 8 letter"));
        driver.press(Qt::Key_Return);
        QVERIFY(spoken(driver).endsWith("starting with " +
                                        puzzle.words.at(puzzle.goal().first()).keys.left(1)));
        for (const int word : puzzle.goal())
            enter(driver, puzzle.words.at(word).keys);
        QCOMPARE(driver.text("rankLabel"), "Genius");
        const int score = solo(driver).sheet().score();
        enter(driver, "a");
        QCOMPARE(driver.bestScore(game::solo), score);
        QVERIFY(!solo(driver).isOver());
    }

    void soloResumesAfterAKillAndExposesNoWord()
    {
        WindowDriver driver;
        driver.click("tilesButton");
        const Puzzle puzzle = solo(driver).sheet().puzzle();
        enter(driver, puzzle.words.at(puzzle.goal().last()).keys);
        driver.click("hintButton");
        const QJsonObject before = solo(driver).toJson();
        driver.restart();
        driver.click("tilesButton");
        QCOMPARE(solo(driver).toJson(), before);
        for (const QWidget* widget : driver.window().findChildren<QWidget*>()) {
            QVERIFY(!(widget->accessibleName() + widget->property("text").toString())
                         .contains(puzzle.words.first().word, Qt::CaseInsensitive) ||
                    !widget->isVisible());
        }
    }

    void theDailyRackIsFinalAndSharedWithoutAWord()
    {
        WindowDriver driver;
        driver.go({game::tiles, {game::dailyRack}});
        const Puzzle puzzle = solo(driver).sheet().puzzle();
        enter(driver, puzzle.words.at(puzzle.longestWord()).keys);
        finish(driver);
        driver.restart();
        driver.go({game::tiles, {game::dailyRack}});
        QVERIFY(solo(driver).isOver());
        driver.click("shareButton");
        const QString shared = QGuiApplication::clipboard()->text();
        QVERIFY2(shared.contains(QString("1/%1 ⭐").arg(puzzle.goal().size())), qPrintable(shared));
        QVERIFY(!shared.contains(puzzle.words.first().word, Qt::CaseInsensitive));
    }

    void aListThatMakesNoRackSaysSo()
    {
        WindowDriver driver;
        driver.play(game::tiles, "cat\ndog", game::solo);
        QVERIFY(driver.text("noticeText").contains("no rack"));
    }

    void aRacePausesHidesItsRackAndResumes()
    {
        WindowDriver driver;
        driver.go({game::tiles, {game::race}});
        QCOMPARE(race(driver).seats(), (QList<RaceSeat>{{}, {{}, PlayerKind::EasyComputer}}));
        QVERIFY(!driver.shows("tray"));
        driver.press(Qt::Key_Return);
        const Puzzle puzzle = race(driver).sheet().puzzle();
        enter(driver, puzzle.words.first().keys);
        QTRY_VERIFY(driver.text("timeLeft").startsWith("1:5"));
        driver.press(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(driver.text("noticeText").contains("Finder is closed"));
        QVERIFY(driver.tabTo("pauseButton"));
        driver.press(Qt::Key_Return);
        QVERIFY(!driver.shows("tray") && !driver.shows("board"));
        const int left = race(driver).secondsLeft();

        driver.restart();
        driver.click("tilesButton");
        QCOMPARE(driver.text("heading"), "Paused");
        QCOMPARE(race(driver).secondsLeft(), left);
        driver.click("startButton");
        QCOMPARE(race(driver).standing(0), (RaceStanding{1, 200}));
    }

    void aRaceEndsWithTheClockAndKeepsItsRivals()
    {
        WindowDriver driver;
        driver.go({game::tiles, {game::race, {}, {}, 9}});
        QVERIFY(driver.tabTo("rivalBox"));
        driver.press(Qt::Key_Down);
        driver.click("startButton");
        const Puzzle puzzle = race(driver).sheet().puzzle();
        const PuzzleSheet rival = race(driver).racers().last().sheet;
        clickTiles(driver, puzzle.words.at(rival.missedGoal().first()).keys);
        driver.click("enterButton");
        enter(driver, puzzle.words.at(rival.found().first()).keys);
        while (race(driver).secondsLeft() > 1)
            race(driver).tick();
        QTRY_VERIFY(driver.shows("verdict"));
        driver.press(Qt::Key_Return);
        const QAbstractItemModel* words = driver.find<QListView>("words").model();
        QCOMPARE(
            words->match(words->index(0, 0), Qt::DisplayRole, "◆", -1, Qt::MatchEndsWith).size(),
            1);
        QCOMPARE(words->rowCount(), 2);
        driver.click("nextButton");
        QCOMPARE(race(driver).seats().last().kind, PlayerKind::MediumComputer);
        QVERIFY(!race(driver).hasBegun());
    }
};

WORDHALL_TEST(PuzzleWindowTest)
#include "puzzle_window_test.moc"
