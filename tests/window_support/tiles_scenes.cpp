#include "window_support/scenes.h"

#include "ui/tiles/roster_panel.h"
#include "ui/tiles/tiles_page.h"

#include <QComboBox>

namespace wordhall::testing {

void tilesScenes(WindowDriver& driver, const ShowScene& show)
{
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
    driver.page<TilesPage>().play().table().adoptRoster({{"Mia"}}, 0);
    driver.find<RosterPanel>("roster").addPlayer(PlayerKind::EasyComputer);
    driver.find<RosterPanel>("roster").addPlayer(PlayerKind::MediumComputer);
    driver.find<RosterPanel>("roster").addPlayer(PlayerKind::HardComputer);
    driver.find<QComboBox>("clockBox").setCurrentIndex(2);
    driver.click("equalHands");
    driver.click("dealButton");
    show("challenge-waiting");
    driver.click("readyButton");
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
