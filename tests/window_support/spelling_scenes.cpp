#include "window_support/scenes.h"

#include "core/wall_clock.h"
#include "ui/games/spelling/spelling_page.h"
#include "ui/pages/settings/reading_settings.h"
#include "window_support/fake_voice.h"

#include <QMap>
#include <QTest>

namespace wordhall::testing {
namespace {

void spellInScene(WindowDriver& driver, const QString& attempt)
{
    driver.type(attempt);
    driver.press(Qt::Key_Return);
}

void waitForVoice(const QString& language)
{
    (void)QTest::qWaitFor([&] { return speaker().voicesFor(language).has_value(); });
}

void practiceScenes(WindowDriver& driver, const ShowScene& show)
{
    driver.play("spelling", "word,clue,sentence\nnecessary,needed,It is necessary to sleep.");
    waitForVoice("en");
    if (driver.shows("noticeClose"))
        driver.click("noticeClose");
    driver.type("nesecary");
    show("spelling");
    driver.press(Qt::Key_Return);
    driver.type("nec");
    show("spelling-difference");
    spellInScene(driver, "essary");
    show("spelling-right");
}

void testScenes(WindowDriver& driver, const ShowScene& show)
{
    const QMap<QString, QString> attempts{{"receive", "recieve"},
                                          {"wednesday", "Wensday"},
                                          {"rabbit", "rabit"},
                                          {"friend", "friend"},
                                          {"because", "because"}};
    driver.play("spelling", "receive\nWednesday\nrabbit\nfriend\nbecause", "spelling-test");
    const SpellingModel& model = driver.page<SpellingPage>().model();
    for (qsizetype left = attempts.size(); left > 0; --left)
        spellInScene(driver, attempts.value(model.word().word));
    show("spelling-sheet");
    driver.click("pinListButton");
}

void courseScenes(WindowDriver& driver, const ShowScene& show)
{
    const auto spellAll = [&driver] {
        for (const SpellingModel& model = driver.page<SpellingPage>().model();
             model.state() != SpellingModel::State::Over &&
             model.state() != SpellingModel::State::Teaching;
             driver.press(Qt::Key_Return))
            spellInScene(driver, model.word().asWritten());
    };
    const Launch course = Launch::play(
        {spellingModeId(SpellingMode::Course), WordSource::builtIn("en", Tier::Everyday)});
    wall_clock::shiftBy(-1);
    driver.go(course);
    show("course-placement");
    driver.page<SpellingPage>().model().placeAt(Course::of("en").placeOf("ge-dge"));
    WindowDriver::settle();
    spellAll();
    show("course-lesson");
    driver.click("readyButton");
    const QString word = driver.page<SpellingPage>().model().word().word;
    spellInScene(driver, word.left(word.indexOf(u'g')) + u'j');
    show("course-slip");
    spellAll();
    wall_clock::shiftBy(0);
    driver.go(course);
    spellAll();
    show("course-passed");
    driver.click("onButton");
    show("course-map");
}

void silentScenes(WindowDriver& driver, const ShowScene& show)
{
    driver.play("spelling", "arc-en-ciel\nécole\npomme de terre", "spelling", "fr");
    waitForVoice("fr");
    driver.click("noticeClose");
    show("spelling-look");
    driver.play("spelling", "chou\ngenou", "spelling-test", "fr");
    show("spelling-needs-voice");
}

void earlyReaderScenes(WindowDriver& driver, const ShowScene& show)
{
    const auto setAll = [&players = driver.storage().players()](bool isOn) {
        for (const PlayerSetting<bool>& setting :
             {player_setting::lowerCase, player_setting::beginnersTypeface,
              player_setting::wideSpacing})
            players.set(players.current(), setting, isOn);
    };
    setAll(true);
    driver.go({screen::reading});
    show("early-settings");
    driver.play("hangman", "garage");
    driver.type("age");
    show("early-hangman");
    driver.play("spelling", "dog, It barks");
    spellInScene(driver, "bog");
    show("early-spelling");
    setAll(false);
}

} // namespace

void spellingScenes(WindowDriver& driver, const ShowScene& show)
{
    const FakeVoice voice({"en", "de"});
    practiceScenes(driver, show);
    testScenes(driver, show);
    courseScenes(driver, show);
    silentScenes(driver, show);
    // The beginners' typeface has tall lines, so in the shortest window its pages scroll.
    if (driver.window().height() >= 560)
        earlyReaderScenes(driver, show);
    driver.storage().progress().add({{.id = "missed/1",
                                      .player = driver.storage().players().current().id,
                                      .game = "hangman",
                                      .language = "en",
                                      .secret = {"rhythm"},
                                      .date = QDate::currentDate().addDays(-2)}});
}

} // namespace wordhall::testing
