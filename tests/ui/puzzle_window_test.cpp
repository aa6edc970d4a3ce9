#include "support/test_registry.h"
#include "window_support/tray_driver.h"

#include "ui/games/tiles/goal_board.h"
#include "ui/games/tiles/solo_page.h"
#include "ui/games/tiles/tiles_page.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialog>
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
        return driver.page<SoloPage>().session().play<SoloPlay>().solo();
    }

    static TilesContest& race(WindowDriver& driver)
    {
        return driver.page<TilesPage>().play().contest();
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
        QVERIFY(!solo(driver).isOver());
        finish(driver);
        QCOMPARE(driver.bestScore(game::solo), solo(driver).sheet().score());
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
        enter(driver, puzzle.words.last().keys);
        const QList<ProgressEvent> soFar =
            driver.storage().progress().events(driver.storage().players().current().id);
        QCOMPARE(soFar.size(), 1);
        QCOMPARE(soFar.first().score, solo(driver).sheet().score());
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
        QVERIFY(!driver.shows("tray"));
        driver.press(Qt::Key_Return);
        enter(driver, race(driver).sheet().puzzle().words.first().keys);
        QTRY_VERIFY(driver.text("timeLeft").startsWith("1:5"));
        driver.press(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(driver.text("noticeText").contains("Finder is closed"));
        (new QDialog(&driver.window()))->open();
        QTRY_COMPARE(race(driver).state(), TilesContest::State::Paused);
        driver.closeDialog();
        QVERIFY(!driver.shows("tray") && !driver.shows("board"));
        const int left = race(driver).clock().left();

        driver.restart();
        driver.click("tilesButton");
        QCOMPARE(driver.text("turnLabel"), "Paused");
        QCOMPARE(race(driver).clock().left(), left);
        driver.click("readyButton");
        QCOMPARE(race(driver).haul(0), (TilesContest::Haul{1, 200}));
    }

    void aRaceEndsWithTheClockAndKeepsItsRivals()
    {
        WindowDriver driver;
        driver.go({game::tiles, {game::race, {}, {}, 9}});
        driver.click("dealButton");
        clickTiles(driver, race(driver).missedWords(1).first().word.toUpper());
        driver.click("enterButton");
        enter(driver, race(driver).foundWords(1).first().word);
        while (race(driver).clock().left() > 1)
            race(driver).tick();
        QTRY_VERIFY(driver.shows("dealButton"));
        QTRY_VERIFY(driver.text("message").contains("Number 1 in the top five"));
        driver.press(Qt::Key_Return);
        const QAbstractItemModel* words = driver.find<QListView>("words").model();
        QCOMPARE(
            words->match(words->index(0, 0), Qt::DisplayRole, "◆", -1, Qt::MatchEndsWith).size(),
            1);
        driver.click("dealButton");
        QCOMPARE(race(driver).table().hands().last().seat.kind, PlayerKind::EasyComputer);
    }
};

WORDHALL_TEST(PuzzleWindowTest)
#include "puzzle_window_test.moc"
