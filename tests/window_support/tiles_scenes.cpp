#include "window_support/scenes.h"

#include "ui/games/tiles/solo_page.h"
#include "ui/games/tiles/tiles_page.h"

#include <QComboBox>

namespace wordhall::testing {
namespace {

void enterWords(WindowDriver& driver, const Puzzle& puzzle, const QList<int>& words)
{
    for (const int word : words) {
        driver.type(puzzle.words.at(word).keys);
        driver.press(Qt::Key_Return);
    }
}

void finishPuzzle(WindowDriver& driver)
{
    driver.click("finishButton");
    driver.click("finishButton");
}

void soloScenes(WindowDriver& driver, const ShowScene& show)
{
    driver.go({game::tiles, {game::solo, WordSource::builtIn("en", Tier::Everyday), {}, 4}});
    const Puzzle puzzle =
        driver.page<SoloPage>().session().play<SoloPlay>().solo().sheet().puzzle();
    const QList<int> goal = puzzle.goal();
    driver.click("hintButton");
    driver.click("hintButton");
    show("solo-hint");
    for (qsizetype at = goal.size() - 2; at > 0; at -= 3)
        enterWords(driver, puzzle, {goal.at(at)});
    driver.type(puzzle.words.first().keys.left(5));
    show("solo");
    finishPuzzle(driver);
    show("solo-over");
    driver.click("topFiveButton");
    show("solo-result");

    driver.go({game::tiles,
               {.mode = game::dailyRack,
                .source = WordSource::builtIn("de", Tier::Tricky),
                .day = QDate(2026, 1, 5)}});
    const Puzzle daily = driver.page<SoloPage>().session().play<SoloPlay>().solo().sheet().puzzle();
    enterWords(driver, daily, {daily.longestWord()});
    show("solo-daily");
    finishPuzzle(driver);
    show("solo-daily-over");
}

void raceScenes(WindowDriver& driver, const ShowScene& show)
{
    driver.go({game::tiles, {game::race, WordSource::builtIn("en", Tier::Everyday), {}, 9}});
    TilesPlay& play = driver.page<TilesPage>().play();
    play.table().addUnnamed(PlayerKind::HardComputer);
    play.table().addPlayer("Maximiliane Alexandra von Berg");
    show("race-start");
    driver.click("dealButton");
    driver.click("readyButton");
    const Puzzle puzzle = play.contest().sheet().puzzle();
    enterWords(driver, puzzle, puzzle.goal().mid(1, 5));
    while (play.clock().left() > 75)
        play.tick();
    show("race");
    driver.click("pauseButton");
    show("race-paused");
    driver.click("giveUpButton");
    driver.click("readyButton");
    finishPuzzle(driver);
    show("race-result");
}

} // namespace

void tilesScenes(WindowDriver& driver, const ShowScene& show)
{
    soloScenes(driver, show);
    raceScenes(driver, show);

    const WordSource dictionary = WordSource::builtIn("en", Tier::All);
    driver.go({game::tiles, {{}, dictionary, {}, 4}});
    show("tiles-start");
    TilesTable& table = driver.page<TilesPage>().play().table();
    table.renamePlayer(1, "Jonas");
    table.addPlayer("Priya");
    driver.click("dealButton");
    show("tiles");
    table.addPlayer("Maximiliane Alexandra von Berg");
    driver.click("dealButton");
    show("tiles-four");

    driver.go({game::tiles, {game::challenge, dictionary, {}, 4}});
    driver.page<TilesPage>().play().table().adoptRoster({{Seat{"Mia"}}}, 0);
    driver.page<TilesPage>().play().table().addUnnamed(PlayerKind::EasyComputer);
    driver.page<TilesPage>().play().table().addUnnamed(PlayerKind::MediumComputer);
    driver.page<TilesPage>().play().table().addUnnamed(PlayerKind::HardComputer);
    driver.find<QComboBox>("clockBox").setCurrentIndex(2);
    driver.click("dealButton");
    const QList<ScoredWord> words = driver.page<TilesPage>().play().table().hands().first().words;
    for (const ScoredWord& word : words.mid(1, 4)) {
        driver.type(word.word);
        driver.press(Qt::Key_Return);
    }
    driver.type(words.first().word.left(3));
    show("challenge");
    driver.click("doneButton");
    show("challenge-result");
}

} // namespace wordhall::testing
