#include "games/board/coach.h"
#include "support/test_registry.h"
#include "ui/games/board/board_page.h"
#include "ui/games/board/board_view.h"
#include "ui/games/board/rack_view.h"
#include "window_support/window_driver.h"

#include <QPushButton>
#include <QTest>

namespace wordhall {

using testing::WindowDriver;

class BoardWindowTest : public QObject {
    Q_OBJECT

    static BoardPlay& start(WindowDriver& driver, const QJsonArray& rivals = {"gentle"})
    {
        driver.go(Launch::play({.mode = game::board,
                                .source = WordSource::builtIn("en", Tier::All),
                                .seed = 7,
                                .options = {{"against", rivals}}}));
        return driver.page<BoardPage>().play();
    }

    static board::Move bestMove(const BoardPlay& play)
    {
        return board::computerMove(board::Strength::Greedy, *play.engine(), play.view(), Random());
    }

private slots:
    void aWholeGameByKeyboard()
    {
        WindowDriver driver;
        BoardPlay& play = start(driver);
        while (!play.isOver()) {
            const board::Move move = bestMove(play);
            if (!move.lays()) {
                QVERIFY(driver.tabTo("passButton"));
                driver.press(Qt::Key_Space);
                QTRY_VERIFY(play.isOver() || play.seatToMove() == 0);
                continue;
            }
            for (const int key : {Qt::Key_Left, Qt::Key_Up}) {
                for (int step = 0; step < 9; ++step)
                    driver.press(key);
            }
            for (int step = 0; step < move.start.manhattanLength(); ++step)
                driver.press(step < move.start.x() ? Qt::Key_Right : Qt::Key_Down);
            if (move.isDown)
                driver.press(Qt::Key_Space);
            const qsizetype turns = play.record().turns.size();
            driver.type(play.engine()->letters.word(move.tiles()));
            driver.press(Qt::Key_Return);
            QVERIFY2(play.record().turns.size() > turns,
                     qPrintable(move.place() + driver.text("message")));
            QTRY_VERIFY(play.isOver() || play.seatToMove() == 0);
        }
        QVERIFY(driver.text("verdict").startsWith("You win by"));
        QCOMPARE(driver.bestScore(game::board), play.score());
    }

    void tilesAreDraggedOrClickedAndSurviveAKill()
    {
        WindowDriver driver;
        BoardPlay& play = start(driver);
        auto& view = driver.find<BoardView>("board");
        auto& rack = driver.find<RackView>("rack");
        const board::Move move = bestMove(play);
        board::Tiles held = play.view().rack;
        for (const QPoint square : move.squares()) {
            const board::Tile tile = move.word[(square - move.start).manhattanLength()];
            const qsizetype place = held.indexOf(board::rackTile(tile));
            held[place] = board::asBlank;
            const QPoint from = rack.slotRect(place).center().toPoint();
            const QPoint to = view.squareRect(square).center().toPoint();
            if (square == move.start) {
                const QPoint target = rack.mapFromGlobal(view.mapToGlobal(to));
                QTest::mousePress(&rack, Qt::LeftButton, {}, from);
                QTest::mouseMove(&rack, target);
                QTest::mouseRelease(&rack, Qt::LeftButton, {}, target);
            } else {
                QTest::mouseClick(&rack, Qt::LeftButton, {}, from);
                QTest::mouseClick(&view, Qt::LeftButton, {}, to);
            }
            if (QWidget* picker = QApplication::activePopupWidget())
                picker->findChild<QPushButton*>("blank" + play.engine()->letters.word({tile}))
                    ->click();
        }
        QCOMPARE(driver.text("layButton"), QString("Play %1").arg(move.score));
        driver.click("layButton");
        QTRY_COMPARE(play.record().turns.size(), 2);
        const QJsonObject state = play.state();
        driver.restart();
        driver.click("boardButton");
        QCOMPARE(driver.page<BoardPage>().play().state(), state);
    }

    void aRackIsHiddenUntilItsOwnerAsks()
    {
        WindowDriver driver;
        start(driver, {"Bo"});
        QVERIFY(!driver.shows("rack"));
        driver.click("revealButton");
        driver.click("passButton");
        driver.click("revealButton");
        QVERIFY2(!driver.shows("rack") && !driver.shows("unseen"),
                 "a double click showed the next rack");
        driver.click("coachButton");
        QVERIFY(!driver.shows("review"));
    }

    void aDroppedRecordOpensInTheCoach()
    {
        WindowDriver driver;
        start(driver);
        driver.drop(driver.writeFile("old.gcg", ">Ann: AINOSTT 8H TO +4 4\n"));
        QVERIFY(driver.text("message").startsWith("STATION lays all seven"));
    }
};

WORDHALL_TEST(BoardWindowTest)

} // namespace wordhall

#include "board_window_test.moc"
