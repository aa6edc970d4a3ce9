#include "window_support/scenes.h"

#include "ui/games/guess/guess_page.h"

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
    enter(QString("stare").leftJustified(game.round().letterCount(), u's'));
    enter(QString("cloud").leftJustified(game.round().letterCount(), u's'));
    driver.type(game.round().secret().word.left(2));
    show("guess");
    driver.click("endButton");
    show("guess-result");

    driver.play(game::guess, "internationalisation");
    driver.click("startButton");
    enter("institutionalisation");
    show("guess-long");

    driver.play(game::guess, "falsifications", game::survival);
    driver.click("skipButton");
    driver.click("nextButton");
    driver.click("hardCheck");
    enter("qualifications");
    enter("identification");
    show("guess-survival");
    driver.click("skipButton");
    show("guess-missed");
    driver.click("reviewButton");
    show("guess-coach");
    driver.click("stopButton");

    driver.go({game::guess, {game::dailyGuess}});
    show("guess-daily");
    driver.click("hardCheck");
    enter(driver.page<GuessPage>().model().round().secret().word);
    show("guess-daily-result");

    driver.go({game::guess, {game::dailyGuess, WordSource::builtIn("en", Tier::Tricky)}});
    enter(driver.page<GuessPage>().model().round().letterCount() == 5 ? "stare" : "stared");
    show("guess-daily-harder");
}

} // namespace wordhall::testing
