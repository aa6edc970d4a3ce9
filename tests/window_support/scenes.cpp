#include "window_support/scenes.h"

#include "ui/shell/page_info.h"

#include <QAction>
#include <QDialog>

namespace wordhall::testing {
namespace {

void emptyScenes(WindowDriver& driver, const ShowScene& show)
{
    for (const PageInfo& page : pageCatalogue()) {
        if (page.place == PageInfo::Place::Game || page.id == screen::modes)
            continue;
        driver.go({page.id});
        show(page.id + "-empty");
    }
}

void addEarlierGames(Storage& storage)
{
    const QList<Profile> players = storage.players().add({"Mia", "Jonas", "Priya"});
    storage.players().choose(players.first());
    int number = 0;
    for (const int score : {310, 90, 620, 480, 350, 700, 410, 1150, 760, 680, 930, 1010}) {
        const Profile& player = players.at(++number == 2 ? 1 : 0);
        ProgressEvent event{QString::number(number), ProgressEvent::Kind::Game, player.id,
                            game::hangman};
        event.score = score;
        const QDate day = QDate::currentDate().addDays(-number);
        storage.progress().add({event,
                                {.id = "daily/" + event.id,
                                 .player = players.first().id,
                                 .game = game::daily,
                                 .won = number != 6,
                                 .date = day,
                                 .source = "everyday",
                                 .misses = score % 7,
                                 .day = day}});
        if (number < 4)
            storage.scores().add({game::hangman, "everyday", {}, {{event.id, player.name, score}}});
    }
}

void overviewScenes(WindowDriver& driver, const ShowScene& show)
{
    for (const QString& id :
         {screen::progress, screen::settings, screen::players, screen::today, screen::home}) {
        driver.go({id});
        show(id);
    }
    driver.go({screen::progress});
    driver.click("hangmanTab");
    show("progress-game");
    driver.window().findChild<QAction*>("aboutAction")->trigger();
    show("about");
    driver.closeDialog();
    for (const GameInfo& game : gameCatalogue()) {
        if (pageInfo(game.id).place != PageInfo::Place::Game)
            continue;
        driver.go({screen::modes, {game.id}});
        show("modes-" + game.id);
        driver.go({game.id, {.seed = 3}});
        if (driver.shows("startButton"))
            driver.click("startButton");
        driver.click("helpButton");
        show("help-" + game.id);
    }
}

} // namespace

void visitScenes(WindowDriver& driver, const std::function<void(const QString&, QWidget&)>& visit)
{
    const ShowScene show = [&](const QString& name) {
        WindowDriver::settle();
        visit(name, driver.dialog() ? static_cast<QWidget&>(*driver.dialog()) : driver.window());
    };
    emptyScenes(driver, show);
    addEarlierGames(driver.storage());
    hangmanScenes(driver, show);
    guessScenes(driver, show);
    tilesScenes(driver, show);
    boardScenes(driver, show);
    spellingScenes(driver, show);
    finderScenes(driver, show);
    packScenes(driver, show);
    overviewScenes(driver, show);
    classroomScenes(driver, show);
}

} // namespace wordhall::testing
