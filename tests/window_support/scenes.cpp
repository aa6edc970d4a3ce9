#include "window_support/scenes.h"

#include "session/game_names.h"
#include "ui/guess/guess_page.h"
#include "ui/hangman/hangman_page.h"
#include "ui/tiles/roster_panel.h"
#include "ui/tiles/tiles_page.h"

#include <QAbstractItemView>
#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QPlainTextEdit>
#include <QTest>

namespace wordhall::testing {
namespace {

using Show = std::function<void(const QString&)>;

WordSource everydayWords()
{
    return WordSource::builtIn("en", Tier::Everyday);
}

void closeDialog(WindowDriver& driver)
{
    driver.dialog()->reject();
    WindowDriver::settle();
}

void emptyScenes(WindowDriver& driver, const Show& show)
{
    for (const auto& [screen, name] : {std::pair{Screen::Scores, "scores-empty"},
                                       {Screen::Progress, "progress-empty"},
                                       {Screen::MyWords, "my-words-empty"},
                                       {Screen::Finder, "finder-empty"},
                                       {Screen::Packs, "packs-themes"}}) {
        driver.go({screen});
        show(name);
    }
}

void hangmanScenes(WindowDriver& driver, const Show& show)
{
    driver.go({Screen::Hangman, {}, everydayWords(), {}, 12});
    const HangmanModel& game = driver.page<HangmanPage>().model();
    const auto secretKeys = [&game] { return game.alphabet().keysOf(game.round().secret().word); };
    const auto miss = [&](int count) {
        QString absent = "SRTNLDCPMZQXJ";
        absent.removeIf(
            [&](QChar key) { return (secretKeys() + game.round().triedKeys()).contains(key); });
        driver.type(absent.left(count));
    };
    driver.type(secretKeys());
    show("hangman-solved");
    driver.click("nextButton");
    miss(2);
    driver.type(secretKeys().mid(1, 3));
    show("hangman");
    miss(5);
    show("hangman-lost");
    driver.click("reviewButton");
    show("hangman-review");
    closeDialog(driver);
    driver.click("nextButton");
    show("hangman-result");

    driver.storage().preferences().set(preference::picture, QStringLiteral("gallows"));
    driver.storage().preferences().set(preference::keyboard, QStringLiteral("qwerty"));
    driver.play(Screen::Hangman, "internationalisation\tmaking something work in many countries",
                game::practice);
    driver.type("inzxqjk");
    driver.click("clueButton");
    show("hangman-practice-long");
    driver.storage().preferences().set(preference::picture, preference::picture.fallback);
    driver.storage().preferences().set(preference::keyboard, preference::keyboard.fallback);
    driver.play(Screen::Hangman, "воздушный шар\nшоколад\nжираф", {}, "ru");
    driver.type("шоаж");
    show("hangman-cyrillic");
    driver.go({Screen::Hangman, game::computer, everydayWords()});
    show("hangman-secret");
    driver.go({Screen::Hangman, game::daily});
    const HangmanModel& daily = driver.page<HangmanPage>().model();
    driver.type(daily.alphabet().keysOf(daily.round().secret().word));
    driver.click("nextButton");
    show("hangman-daily");
}

void guessScenes(WindowDriver& driver, const Show& show)
{
    driver.go({Screen::Guess, {}, everydayWords(), {}, 5});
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

    driver.play(Screen::Guess, "internationalisation");
    driver.click("startButton");
    enter("institutionalisation");
    show("guess-long");
}

void tilesScenes(WindowDriver& driver, const Show& show)
{
    const WordSource dictionary = WordSource::builtIn("en", Tier::All);
    driver.go({Screen::Tiles, {}, dictionary, {}, 4});
    show("tiles-start");
    TilesTable& table = driver.page<TilesPage>().session().table();
    table.renamePlayer(1, "Jonas");
    table.addPlayer("Priya");
    driver.click("dealButton");
    show("tiles");
    table.addPlayer("Maximiliane Alexandra von Berg");
    driver.click("dealButton");
    show("tiles-four");

    driver.go({Screen::Tiles, game::challenge, dictionary, {}, 4});
    driver.page<TilesPage>().session().table().adoptRoster({{"Mia"}}, 0);
    driver.find<RosterPanel>("roster").addPlayer(PlayerKind::EasyComputer);
    driver.find<RosterPanel>("roster").addPlayer(PlayerKind::MediumComputer);
    driver.find<RosterPanel>("roster").addPlayer(PlayerKind::HardComputer);
    driver.find<QComboBox>("clockBox").setCurrentIndex(2);
    driver.click("equalHands");
    driver.click("dealButton");
    show("challenge-waiting");
    driver.click("readyButton");
    const QList<ScoredWord> words =
        driver.page<TilesPage>().session().table().hands().first().words;
    for (const ScoredWord& word : words.mid(1, 4)) {
        driver.type(word.word);
        driver.press(Qt::Key_Return);
    }
    driver.type(words.first().word.left(3));
    show("challenge");
    driver.click("doneButton");
    show("challenge-result");
}

void libraryScenes(WindowDriver& driver, const Show& show)
{
    driver.go({Screen::Finder, {}, WordSource::builtIn("en", Tier::All)});
    driver.type("aeinrs?");
    if (!QTest::qWaitFor(
            [&driver] {
                return driver.shows("table") &&
                       driver.find<QAbstractItemView>("table").model()->rowCount() > 500;
            },
            20'000))
        qFatal("The finder found nothing");
    show("finder");

    driver.go({Screen::Packs});
    driver.click("newButton");
    const QString list = "island, land with water all round it\nrhythm, a steady beat\n"
                         "R2D2, a robot\nbecause, gives a reason\nknight, rides in armour\n";
    driver.find<QPlainTextEdit>("pasteEdit").setPlainText(list);
    show("packs-paste");
    driver.dialog()->accept();
    show("packs");
    driver.window().previewFile(driver.writeFile("Week 3.csv", list.toUtf8()));
    show("file-preview");
    closeDialog(driver);

    driver.go({Screen::MyWords});
    driver.type("rizz");
    driver.click("addButton");
    show("my-words");
    for (const auto& [screen, name] : {std::pair{Screen::Scores, "scores"},
                                       {Screen::Progress, "progress"},
                                       {Screen::Settings, "settings"},
                                       {Screen::Home, "home"}}) {
        driver.go({screen});
        show(name);
    }
    driver.window().findChild<QAction*>("aboutAction")->trigger();
    show("about");
    closeDialog(driver);
}

void addEarlierGames(Storage& storage)
{
    int number = 0;
    for (const int score : {310, 90, 620, 480, 1150, 760}) {
        ProgressEvent event{QString::number(++number), ProgressEvent::Kind::Game, "Mia",
                            game::hangman};
        event.score = score;
        storage.progress().add({event});
        if (number < 4)
            storage.scores().add({game::hangman,
                                  "everyday",
                                  {},
                                  {{event.id, number == 2 ? "Jonas" : "Mia", score}}});
    }
}

} // namespace

void visitScenes(WindowDriver& driver, const std::function<void(const QString&, QWidget&)>& visit)
{
    const Show show = [&](const QString& name) {
        WindowDriver::settle();
        visit(name, driver.dialog() ? static_cast<QWidget&>(*driver.dialog()) : driver.window());
    };
    emptyScenes(driver, show);
    driver.storage().preferences().set(preference::player, QStringLiteral("Mia"));
    addEarlierGames(driver.storage());
    hangmanScenes(driver, show);
    guessScenes(driver, show);
    tilesScenes(driver, show);
    libraryScenes(driver, show);

    for (const auto& [screen, name] : {std::pair{Screen::Hangman, "help-hangman"},
                                       {Screen::Guess, "help-guess"},
                                       {Screen::Tiles, "help-tiles"}}) {
        driver.go({.screen = screen, .seed = 3});
        if (driver.shows("startButton"))
            driver.click("startButton");
        driver.click("helpButton");
        show(name);
    }
}

} // namespace wordhall::testing
