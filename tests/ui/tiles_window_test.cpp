#include "support/test_registry.h"
#include "window_support/tray_driver.h"

#include "ui/games/tiles/tiles_page.h"
#include "ui/widgets/word_list_model.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QListView>
#include <QTableView>
#include <QTest>

using namespace wordhall;
using testing::clickTiles;
using testing::WindowDriver;

class TilesWindowTest : public QObject {
    Q_OBJECT

    static TilesPlay& play(WindowDriver& driver) { return driver.page<TilesPage>().play(); }

    static void clickTick(WindowDriver& driver, int row)
    {
        auto& roster = driver.find<QTableView>("table");
        const QRect cell = roster.visualRect(roster.model()->index(row, 0));
        QTest::mouseClick(roster.viewport(), Qt::LeftButton, {},
                          {cell.left() + 18, cell.center().y()});
    }

private slots:
    void isPlayedByClickingWithOneSittingOut()
    {
        WindowDriver driver;
        driver.go({game::tiles});
        const QAbstractItemModelTester rosterTester(driver.find<QTableView>("table").model());
        const QAbstractItemModelTester wordsTester(driver.find<QListView>("words").model());
        clickTick(driver, 1);
        driver.click("dealButton");
        QVERIFY(driver.text("message").contains("2 to 4"));
        driver.click("addButton");
        driver.type("<b>%1");
        driver.press(Qt::Key_Return);
        for (int game = 0; game < 3; ++game)
            driver.click("dealButton");

        const TilesTable& table = play(driver).table();
        QCOMPARE(table.activeSeats().last().name, "<b>%1");
        QCOMPARE(table.gamesPlayed(), 3);
        QCOMPARE(table.roster().at(1).wins + table.roster().at(1).ties, 0);
        QCOMPARE(driver.tiles("tiles"), table.hands().first().tiles);
        QCOMPARE(driver.find<QListView>("words").model()->rowCount(),
                 OfferedWords(table.hands().first().words, table.solver().words()).words.size());
        for (const QString& winner : table.winners())
            QVERIFY(driver.text("message").contains(winner));

        const QJsonObject before = table.toJson();
        driver.restart();
        driver.go({game::tiles});
        QCOMPARE(play(driver).table().toJson(), before);
    }

    void isPlayedByKeyboardAlone()
    {
        WindowDriver driver;
        driver.press(Qt::Key_3, Qt::ControlModifier);
        QCOMPARE(driver.page<GamePage>().session().mode().id, game::solo);
        driver.go({game::tiles});
        driver.press(Qt::Key_Return);
        QCOMPARE(play(driver).table().gamesPlayed(), 1);
        QVERIFY(driver.tabTo("table"));
        driver.press(Qt::Key_Down);
        driver.press(Qt::Key_Space, {}, " ");
        QCOMPARE(play(driver).table().activeSeats().size(), 1);
    }

    void aClickOnAWordGivesItsMeaning()
    {
        WindowDriver driver;
        driver.play(game::tiles, "aa");
        driver.drop(driver.writeFile("bag.txt", "A, 16\n"));
        driver.click("dealButton");
        QVERIFY(driver.text("message").contains("Player 1 and Player 2"));
        auto& words = driver.find<QListView>("words");
        QTest::mouseClick(words.viewport(), Qt::LeftButton, {}, {20, 20});
        QVERIFY(driver.text("meaning").contains("lava"));
    }

    void aBadTileFileIsNamedAndChangesNothing()
    {
        WindowDriver driver;
        driver.go({game::tiles});
        driver.drop(driver.writeFile("good.txt", "\xEF\xBB\xBF"
                                                 "A, 10\nB, 20\n"));
        QCOMPARE(play(driver).table().fullBag().count(u'A'), 10);
        const QString bad = driver.writeFile("bad.txt", "A, 1\n\nB, two\n");
        driver.drop(bad);
        QVERIFY(driver.text("noticeText").contains("bad.txt, line 3"));
        driver.click("noticeClose");
        driver.answerFileDialog(bad);
        driver.choose("bagButton", "Load a tile file");
        QVERIFY2(driver.text("noticeText").contains("bad.txt, line 3"),
                 qPrintable(driver.text("noticeText")));
        QCOMPARE(play(driver).table().fullBag().size(), 30);
    }

    void playsOnTheClassicCourseFiles()
    {
        const QString folder = WORDHALL_SOURCE_DIR "/../shared/data/";
        if (!QFile::exists(folder + "CROSSWD.TXT"))
            QSKIP("The course files are not beside this checkout.");
        WindowDriver driver;
        driver.go({game::tiles});
        driver.drop(folder + "CROSSWD.TXT");
        QTRY_VERIFY_WITH_TIMEOUT(driver.shows("useBox"), 60'000);
        driver.dialog()->accept();
        WindowDriver::settle();
        for (const char* name : {"Game_Tiles.txt", "tile_scores.dat"})
            driver.drop(folder + name);
        driver.click("dealButton");
        QCOMPARE(play(driver).tiles().choice.tilesName, "Game_Tiles.txt");
        QCOMPARE(play(driver).tiles().choice.scoresName, "tile_scores.dat");
        QCOMPARE(play(driver).table().gamesPlayed(), 1);

        QVERIFY(!play(driver).table().play({Rack("ZAEFIEEC"), Rack("QQ")}));
        const QAbstractItemModel* words = driver.find<QListView>("words").model();
        QCOMPARE(words->rowCount(), 19);
        QCOMPARE(words->index(0, 0).data(), "feeze");
        QCOMPARE(words->index(0, 0).data(WordListModel::ScoreRole), 17);
    }

    void aChallengeIsPlayedThroughAndResumes()
    {
        WindowDriver driver;
        driver.go({game::tiles, {game::challenge, {}, {}, 7}});
        driver.click("dealButton");
        const Hand hand = play(driver).table().hands().first();
        clickTiles(driver, hand.words.at(0).word.toUpper());
        driver.click("enterButton");
        driver.click("shuffleButton");
        clickTiles(driver, hand.tiles.left(2));
        QCOMPARE(driver.find<TrayView>("tray").tray().word(), hand.tiles.left(2));

        driver.restart();
        driver.click("tilesButton");
        QCOMPARE(driver.text("foundLabel"), "1 word");
        for (const ScoredWord& word : hand.words.first(hand.words.size() - 1)) {
            driver.type(word.word);
            driver.press(Qt::Key_Return);
        }
        driver.click("doneButton");
        QCOMPARE(play(driver).table().winners(), QStringList{hand.seat.name});
        QVERIFY(driver.text("summary").startsWith(
            QString("Found %1 of %2").arg(hand.words.size() - 1).arg(hand.words.size())));
        const QAbstractItemModel* words = driver.find<QListView>("words").model();
        QCOMPARE(words->index(0, 0).data(), "Missed");
        QCOMPARE(words->index(1, 0).data(), hand.words.last().word);
    }

    void theFinderIsClosedDuringATimedTurn()
    {
        WindowDriver driver;
        driver.go({game::tiles, {game::challenge}});
        driver.find<QComboBox>("clockBox").setCurrentIndex(1);
        driver.click("dealButton");
        const QString tiles = play(driver).table().hands().first().tiles;
        driver.press(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(driver.text("noticeText").contains("Finder is closed"));
        QVERIFY(driver.shows("tray"));
        driver.click("backButton");
        driver.click("finderButton");
        driver.type(tiles);
        QTRY_VERIFY(driver.text("message").contains("timed game"));
    }

    void familiarWordsStandOutInTheirOrder()
    {
        WindowDriver driver;
        driver.play(game::tiles, "feeze\nface\nice");
        QVERIFY(!play(driver).table().play({Rack("ZAEFIEEC"), Rack("QQ")}));
        const QAbstractItemModel* words = driver.find<QListView>("words").model();
        QCOMPARE(words->index(0, 0).data(), "feeze");
        QCOMPARE(words->index(0, 0).data(WordListModel::FamiliarRole), false);
        QCOMPARE(words->index(1, 0).data(WordListModel::FamiliarRole), true);
        QCOMPARE(driver.text("summary"), "3 words\n2 familiar, in bold");
    }

    void twoLetterTilesArePlayed()
    {
        WindowDriver driver;
        driver.play(game::tiles, "chacha\nacha", game::challenge, "es");
        driver.choose("bagButton", "Use the international");
        QCOMPARE(play(driver).table().fullBag().size(), 98);
        driver.drop(driver.writeFile("bag.csv", "CH,40,5\nA,40,1\n"));
        do {
            play(driver).contest().start({});
        } while (play(driver).table().hands().first().words.size() < 2);
        driver.click("readyButton");
        driver.type("chacha");
        QCOMPARE(driver.find<TrayView>("tray").tray().laid().size(), 4);
        driver.press(Qt::Key_Return);
        QCOMPARE(play(driver).contest().foundWords(0).first().score, 12);
    }

    void aDoubleClickNeverSkipsAResult()
    {
        WindowDriver driver;
        driver.go({game::tiles, {game::challenge}});
        driver.click("dealButton");
        const QList<Hand>& hands = play(driver).table().hands();
        QVERIFY(std::abs(hands.first().words.size() - hands.last().words.size()) <=
                hands.first().words.size() / 8);
        driver.click("doneButton");
        QTest::mouseDClick(&driver.find("dealButton"), Qt::LeftButton);
        QVERIFY(driver.shows("summary"));
    }

    void backReturnsToTheGameThatWasLeft()
    {
        WindowDriver driver;
        driver.go({game::tiles, {game::challenge}});
        driver.click("dealButton");
        const QJsonObject left = play(driver).state();
        driver.press(Qt::Key_F, Qt::ControlModifier);
        driver.click("backButton");
        QCOMPARE(play(driver).state(), left);
        driver.click("backButton");
        QVERIFY(driver.shows("finderButton"));
    }

    void theClockEndsATurn()
    {
        WindowDriver driver;
        driver.go({game::tiles, {game::challenge}});
        driver.find<QComboBox>("clockBox").setCurrentIndex(1);
        driver.click("dealButton");
        QTRY_VERIFY(driver.text("timeLeft").startsWith("0:5"));
        while (play(driver).contest().clock().left() > 1)
            play(driver).contest().tick();
        QTRY_VERIFY(driver.shows("dealButton"));
        driver.press(Qt::Key_Return);
        QVERIFY(driver.shows("summary"));
        QCOMPARE(driver.text("noticeText"), "Time is up!");
        QCOMPARE(play(driver).table().gamesPlayed(), 1);
        QVERIFY(play(driver).contest().foundWords(1).size() <= 5);
        driver.click("dealButton");
        QVERIFY(!driver.shows("noticeText"));
    }
};

WORDHALL_TEST(TilesWindowTest)
#include "tiles_window_test.moc"
