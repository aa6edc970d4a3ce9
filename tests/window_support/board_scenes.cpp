#include "ui/games/board/board_page.h"
#include "window_support/scenes.h"

namespace wordhall::testing {

void boardScenes(WindowDriver& driver, const ShowScene& show)
{
    driver.go({game::board, {game::board, WordSource::builtIn("en", Tier::All), {}, 7}});
    show("board-start");
    const auto playTurns = [&driver](int turns) {
        for (BoardPlay& play = driver.page<BoardPage>().play(); turns > 0 && !play.isOver();
             --turns) {
            const auto strength =
                turns % 2 == 0 ? board::Strength::Gentle : board::Strength::Clever;
            play.submit(board::Laying{
                board::computerMove(strength, *play.engine(), play.view(), Random(1))});
            WindowDriver::settle();
        }
    };
    playTurns(6);
    driver.click("hintButton");
    show("board");
    driver.click("bagButton");
    driver.click("exchangeButton");
    show("board-exchange");
    driver.click("bagButton");
    playTurns(100);
    show("board-over");
    driver.click("reviewButton");
    show("board-coach");

    GameRequest party{
        .mode = game::board, .source = WordSource::builtIn("es", Tier::All), .seed = 3};
    party.options = {{"against", QJsonArray{"Maximiliane Alexandra von Berg", "gentle", "Jonas"}}};
    driver.go(Launch::play(party));
    playTurns(4);
    show("board-covered");

    driver.go({game::board, {.mode = game::dailyBoard, .day = QDate(2026, 1, 5)}});
    playTurns(3);
    show("board-daily");
    playTurns(5);
    show("board-daily-over");
}

} // namespace wordhall::testing
