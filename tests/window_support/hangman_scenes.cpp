#include "window_support/scenes.h"

#include "ui/games/hangman/hangman_page.h"

namespace wordhall::testing {

void hangmanScenes(WindowDriver& driver, const ShowScene& show)
{
    driver.go({game::hangman, {{}, WordSource(), {}, 12}});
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
    driver.click("laterButton");
    show("hangman-review");
    driver.click("nextButton");
    show("hangman-result");

    driver.storage().preferences().set(preference::picture, QStringLiteral("gallows"));
    driver.storage().preferences().set(preference::keyboard, QStringLiteral("qwerty"));
    driver.play(game::hangman, "internationalisation\tmaking something work in many countries",
                game::practice);
    driver.type("inzxqjk");
    driver.click("clueButton");
    show("hangman-practice-long");
    driver.storage().preferences().set(preference::picture, preference::picture.fallback);
    driver.storage().preferences().set(preference::keyboard, preference::keyboard.fallback);
    driver.play(game::hangman, "воздушный шар\nшоколад\nжираф", {}, "ru");
    driver.type("шоаж");
    show("hangman-cyrillic");
    driver.go({game::hangman, {game::computer, WordSource()}});
    show("hangman-secret");
    driver.click("expertButton");
    driver.type("daylight");
    driver.click("enterButton");
    const HangmanModel& duel = driver.page<HangmanPage>().model();
    while (duel.computerThought().value().advice.shortlist.isEmpty())
        driver.click("solveButton");
    show("hangman-computer");
    while (!duel.round().isOver())
        driver.click("solveButton");
    driver.click("nextButton");
    driver.type("e");
    driver.click("solveButton");
    driver.type("st");
    show("hangman-whole-word");
    driver.click("endButton");
    show("hangman-duel-result");
    driver.go({game::hangman, {game::twoPlayers, WordSource()}});
    driver.type("zzqx");
    driver.click("enterButton");
    show("hangman-two-players");
    driver.go({game::hangman, {game::daily}});
    const HangmanModel& daily = driver.page<HangmanPage>().model();
    driver.type(daily.alphabet().keysOf(daily.round().secret().word));
    show("hangman-daily");
}

} // namespace wordhall::testing
