#include "window_support/scenes.h"

#include "ui/guess/guess_page.h"

namespace wordhall::testing {

void guessScenes(WindowDriver& driver, const ShowScene& show)
{
    driver.go({game::guess, {{}, WordSource(), {}, 5}});
    show("guess-start");
    driver.click("startButton");
    const LevelGame& game = driver.page<GuessPage>().model();
    const auto enter = [&driver](const QString& word) {
        driver.type(word);
        driver.press(Qt::Key_Return);
    };
    for (int word = 0; word < 6; ++word) {
        enter(game.round().secret().word);
        if (word == 3)
            show("guess-level-done");
        driver.click("nextButton");
    }
    const bool isShort = game.round().letterCount() == 4;
    enter(isShort ? "rate" : "stare");
    enter(isShort ? "coin" : "cloud");
    driver.type(game.round().secret().word.left(2));
    show("guess");
    driver.click("endButton");
    show("guess-result");

    driver.play(game::guess, "internationalisation");
    driver.click("startButton");
    enter("institutionalisation");
    show("guess-long");
}

} // namespace wordhall::testing
