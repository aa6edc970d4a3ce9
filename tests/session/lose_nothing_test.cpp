// The ways in which release 1.0 could lose or misfile a game. Those that need no game are in
// tests/storage, and those that need the window are in tests/ui/players_window_test.cpp.

#include "session_samples.h"
#include "support/test_registry.h"

#include "learning/daily_record.h"
#include "session/start_up.h"
#include "session/transcript.h"
#include "storage/backup/backup.h"

#include <QScopeGuard>
#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

class LoseNothingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Home> m_home;
    std::unique_ptr<Storage> m_storage;

    QString triedIn(const GameRequest& request)
    {
        return hangmanOf(launch(*m_storage, request)).round().triedKeys();
    }

    static TilesPlay& seatTwo(const Sitting& sitting)
    {
        auto& tiles = sitting->play<TilesPlay>();
        tiles.table().adoptRoster({}, tiles.table().gamesPlayed());
        tiles.table().addPlayer("Al");
        tiles.table().addPlayer("Bo");
        return tiles;
    }

private slots:
    void init()
    {
        m_home = std::make_unique<Home>();
        m_storage = std::make_unique<Storage>(m_home->path());
    }

    void cleanup() { m_storage.reset(); }

    void aStaleWindowKeepsTheOthersGame()
    {
        const GameRequest request{game::hangman, listOf(*m_home, "house\n")};
        Storage otherStorage(m_home->path());
        const Sitting one = launch(*m_storage, request);
        const Sitting stale = launch(otherStorage, request);
        for (int word = 0; word < 3; ++word) {
            solveWord(one);
            hangmanOf(one).nextWord();
        }
        guessAll(stale, "H");
        QList<int> scores;
        for (const SavedGame& save : unfinishedOf(*m_storage))
            scores.append(save.score);
        std::sort(scores.begin(), scores.end());
        QCOMPARE(scores, (QList{10, 1080}));
    }

    void rivalTerminalGamesKeepTheirFinalScores()
    {
        const GameRequest request{.mode = game::hangman,
                                  .source = listOf(*m_home, "house\n"),
                                  .resume = GameRequest::Resume::Never};
        std::vector<std::unique_ptr<Storage>> programs;
        QList<Sitting> games;
        for (int rival = 0; rival < 5; ++rival) {
            programs.push_back(std::make_unique<Storage>(m_home->path()));
            games.append(
                *GameLauncher(*programs.back(), GameLauncher::FrontEnd::Terminal).launch(request));
            guessAll(games.last(), "H");
        }
        for (const Sitting& sitting : std::as_const(games)) {
            solveWord(sitting);
            hangmanOf(sitting).stop();
        }
        m_storage->scores().add(
            {game::hangman, "file:words.txt", {}, {{games.first()->id(), {}, 10}}});
        QCOMPARE(topFive(*m_storage, "file:words.txt"), QStringList(5, "Player 360").join(", "));
        QCOMPARE(m_storage->players().all().size(), 1);
    }

    void anUnplayedSaveNeverHoldsASlot()
    {
        guessAll(launch(*m_storage, {game::hangman}), "Q");
        const Sitting challenge = launch(*m_storage, {game::challenge});
        QVERIFY(!seatTwo(challenge).contest().start({}));
        const Sitting table = launch(*m_storage, {game::tiles});
        QVERIFY(!seatTwo(table).table().play());
        QVERIFY(!writeBackup(*m_storage, m_home->path("backup.json")));

        const Home newComputer;
        Storage fresh(newComputer.path());
        for (const QString& mode : {game::hangman, game::tiles, game::challenge})
            launch(fresh, {mode});
        QVERIFY(!restoreBackup(fresh, m_home->path("backup.json")));
        QCOMPARE(hangmanOf(launch(fresh, {game::hangman})).round().triedKeys(), "Q");
        QCOMPARE(launch(fresh, {game::tiles})->play().state(), table->play().state());
        QCOMPARE(launch(fresh, {game::challenge})->play().standing(), Standing::Underway);
    }

    void aChallengeWaitsWhileOtherWordsArePlayed()
    {
        const Sitting first = launch(*m_storage, {game::challenge});
        QVERIFY(!seatTwo(first).contest().start({}));
        launch(*m_storage, {game::challenge, listOf(*m_home, "at\ntea\n")});
        m_storage->preferences().set(preference::wordLanguage, "de");
        const Sitting german = launch(*m_storage, {game::challenge});
        QCOMPARE(german->words().source.language, "de");
        QCOMPARE(german->play<TilesPlay>().table().roster().size(), 2);
        const QList<SavedGame> waiting = unfinishedOf(*m_storage);
        QCOMPARE(waiting.size(), 1);
        QCOMPARE(launch(*m_storage, GameRequest::toContinue(waiting.first()))->play().state(),
                 first->play().state());
    }

    void namingAScoreTouchesNoOtherPlayersGame()
    {
        const Profile ann = playAs(*m_storage, "Ann");
        guessAll(launch(*m_storage, {game::daily}), "Q");
        playAs(*m_storage, {});
        const Sitting bobs = launch(*m_storage, {game::daily});
        solveWord(bobs);
        bobs->nameScore("Ann");
        QCOMPARE(bobs->table().entries.first().name, "Ann");
        QCOMPARE(triedIn({.mode = game::daily, .player = ann}), "Q");
        QVERIFY(eventsOf(*m_storage, "Ann").isEmpty());
    }

    void filesOfOneNameAreTwoSourcesAndAMovedFileIsOne()
    {
        const QByteArray animals = "cat\ndog\nfox\nhen\npig\n";
        const auto play = [&](const QByteArray& lines, const QString& name, const char* letters) {
            const Sitting sitting =
                launch(*m_storage, {game::hangman, listOf(*m_home, lines, name)});
            guessAll(sitting, letters);
            return sitting->words().source.key() + u' ' + hangmanOf(sitting).round().triedKeys();
        };
        QCOMPARE(play(animals, "A/words.txt", "Q"), "file:words.txt Q");
        QCOMPARE(play("red\nblue\n", "B/words.txt", "Z"), "file:words.txt (2) Z");
        QCOMPARE(play(animals + "owl\n", "A/words.txt", ""), "file:words.txt Q");
        QVERIFY(QFile::remove(m_home->path("A/words.txt")));
        QCOMPARE(play("one\ntwo\n", "C/words.txt", ""), "file:words.txt (3) ");
        QCOMPARE(play(animals + "owl\nbat\n", "D/farm.txt", ""), "file:words.txt Q");
        QCOMPARE(play("red\nblue\n", "B/words.txt", ""), "file:words.txt (2) Z");
    }

    void aGameContinuesPastAnEditOrASeed()
    {
        WordPack pack{"id", "Pets", "en", {{"cat", "purrs"}}};
        m_storage->packs().save(pack);
        const WordSource source{WordSource::Kind::Pack, "id"};
        guessAll(launch(*m_storage, {game::hangman, source}), "C");
        pack.rows.first().clue = "mews";
        m_storage->packs().save(pack);
        QVERIFY(launch(*m_storage, {game::hangman, source})->notices.value(0).contains("goes on"));
        QCOMPARE(triedIn({game::hangman, source}), "C");
        guessAll(launch(*m_storage, {game::hangman, source, {}, 7}), "Z");
        QCOMPARE(triedIn({game::hangman, source}), "C");
        QCOMPARE(unfinishedOf(*m_storage).size(), 2);
    }

    void scoresStayWithTheirWords()
    {
        const Sitting dictionary = launch(*m_storage, {game::tiles});
        QVERIFY(!seatTwo(dictionary).table().play({Rack("TEA"), Rack("TEA")}));
        const Sitting animals =
            launch(*m_storage, {game::tiles, WordSource{WordSource::Kind::Theme, "animals"}});
        animals->play<TilesPlay>().table().addPlayer("Cy");
        QCOMPARE(dictionary->table().entries.size(), 2);
        QCOMPARE(listed(animals->table()), "");
    }

    void theUnnamedPlayerIsTheSameInEveryLanguage()
    {
        loseWord(launch(*m_storage, {game::practice}));
        const auto backToEnglish = qScopeGuard([] { installTranslations("en"); });
        installTranslations("de");
        Storage restarted(m_home->path());
        const Profile player = restarted.players().current();
        QCOMPARE(player.label(), "Spieler");
        QCOMPARE(windowOf(restarted).unfinished(player).size(), 1);
        QCOMPARE(restarted.progress().events(player.id).size(), 1);
    }

    void aNamedPlayerInheritsNoRestoredGame()
    {
        guessAll(launch(*m_storage, {game::hangman}), "Q");
        QVERIFY(!writeBackup(*m_storage, m_home->path("backup.json")));
        const Home newComputer;
        Storage fresh(newComputer.path());
        QVERIFY(!restoreBackup(fresh, m_home->path("backup.json")));
        playAs(fresh, "Ann");
        QVERIFY(!launch(fresh, {game::hangman})->wasResumed());
        QCOMPARE(unfinishedOf(fresh).size(), 1);
    }

    void aDaysResultStandsWhenTheClockGoesBack()
    {
        const QDate today = QDate::currentDate();
        Storage otherStorage(m_home->path());
        const Sitting solved = launch(*m_storage, {game::daily});
        const Sitting stale = launch(otherStorage, {game::daily});
        solveWord(solved);
        loseWord(stale);
        guessAll(launch(*m_storage, {.mode = game::daily, .day = today.addDays(-1)}), "Q");

        const Sitting again = launch(*m_storage, {game::daily});
        QVERIFY(again->wasOver() && hangmanOf(again).round().isSolved());
        QCOMPARE(again->table().entries.size(), 1);
        QCOMPARE(DailyRecord(eventsOf(*m_storage)).streak(today.addDays(-1)), 1);
        m_storage->saves().remove(again->saved());
        QVERIFY(!windowOf(*m_storage).launch({game::daily}));
    }

    void anEscapeByteStaysOutOfTheOutputFile()
    {
        const Sitting sitting = launch(*m_storage, {game::guess, listOf(*m_home, "house\n")});
        Transcript output(*m_storage);
        QVERIFY(!output.open(m_home->path("out.txt"), {}));
        connect(&sitting->play<GuessPlay>().narrator(), &GuessNarrator::said, &output,
                &Transcript::write);
        levelsOf(sitting).start("Al");
        levelsOf(sitting).tryWord("a\x1b[2J");
        output.write("title\x1b[31m");
        QVERIFY(m_home->read("out.txt").contains("title"));
        QVERIFY(!m_home->read("out.txt").contains('\x1b'));
    }

    void playingAgainTakesUpNewSettings()
    {
        const Sitting first = launch(*m_storage, {game::hangman, listOf(*m_home, "café\n")});
        loseWord(first);
        m_storage->preferences().set(preference::strictSpelling, true);
        const Sitting next = launch(
            *m_storage, GameRequest::onWordsOf(*first, game::hangman, GameRequest::Resume::Never));
        QCOMPARE(hangmanOf(next).guess("E"), GuessOutcome::Miss);
    }

    void aGameStaysSavedUntilItsScoreIsWritten()
    {
        const GameRequest request{game::hangman, listOf(*m_home, "house\n")};
        const Sitting sitting = launch(*m_storage, request);
        guessAll(sitting, "H");
        QDir().mkpath(m_home->path("scores.json"));
        hangmanOf(sitting).stop();
        Storage afterAKill(m_home->path());
        QCOMPARE(unfinishedOf(afterAKill).size(), 1);
        QVERIFY(unfinishedOf(*m_storage).isEmpty());
        QDir().rmdir(m_home->path("scores.json"));
        QVERIFY(m_storage->flush());
        QVERIFY(unfinishedOf(afterAKill).isEmpty());
        QCOMPARE(topFive(afterAKill, "file:words.txt"), "Player 10");
    }

    void filesOfOneNameOnTwoComputersStayApart()
    {
        const Home laptop;
        Storage away(laptop.path());
        guessAll(launch(*m_storage, {game::hangman, listOf(*m_home, "house\n")}), "H");
        const GameRequest theirs{game::hangman, listOf(laptop, "cat\n")};
        const Sitting ended = launch(away, theirs);
        guessAll(ended, "CA");
        hangmanOf(ended).stop();
        guessAll(launch(away, theirs), "T");
        QVERIFY(!writeBackup(away, laptop.path("backup.json")));
        for (int restore = 0; restore < 2; ++restore)
            QVERIFY(!restoreBackup(*m_storage, laptop.path("backup.json")));
        QCOMPARE(m_storage->scores().tables().size(), 1);
        QCOMPARE(topFive(*m_storage, "file:words.txt (2)"), "Player 20");
        QCOMPARE(triedIn({game::hangman, listOf(*m_home, "house\n")}), "H");
        QCOMPARE(m_storage->players().all().size(), 2);
        m_storage->players().choose(m_storage->players().all().last());
        QCOMPARE(triedIn(theirs), "T");
    }

    void aRenamedPlayerKeepsTheirSeat()
    {
        const Profile al = playAs(*m_storage, "Al");
        const Sitting first = launch(*m_storage, {game::tiles});
        QVERIFY(!seatTwo(first).table().play());
        m_storage->players().rename(al.id, "Alice");
        const Sitting sitting = launch(*m_storage, {game::tiles});
        QVERIFY(!sitting->play<TilesPlay>().table().play());
        QCOMPARE(m_storage->progress().reader(al.id).games().size(), 2);
    }

    void lostProfilesAreMadeAgain()
    {
        playAs(*m_storage, "Ann");
        const Sitting ended = launch(*m_storage, {game::hangman});
        solveWord(ended);
        hangmanOf(ended).stop();
        guessAll(launch(*m_storage, {game::hangman}), "Q");
        for (const char* name : {"players.json", "players.json.bak"})
            m_home->write(name, "{cut");
        Storage restarted(m_home->path());
        QCOMPARE(restarted.players().current().name, "Ann");
        QCOMPARE(unfinishedOf(restarted, "Ann").size(), 1);
    }

    void aGamePlayedOnTwoComputersIsKeptTwice()
    {
        guessAll(launch(*m_storage, {game::hangman}), "Q");
        const QString backup = m_home->path("backup.json");
        QVERIFY(!writeBackup(*m_storage, backup));
        const Home laptop;
        Storage away(laptop.path());
        QVERIFY(!restoreBackup(away, backup));
        guessAll(launch(away, {game::hangman}), "X");
        QVERIFY(!writeBackup(away, backup) && !restoreBackup(*m_storage, backup));
        QCOMPARE(triedIn({game::hangman}), "QX");
        QCOMPARE(unfinishedOf(*m_storage).size(), 1);

        guessAll(launch(away, {game::hangman}), "Z");
        guessAll(launch(*m_storage, {game::hangman}), "J");
        QVERIFY(!writeBackup(away, backup));
        for (int restore = 0; restore < 2; ++restore) {
            QVERIFY(!restoreBackup(*m_storage, backup));
            QCOMPARE(unfinishedOf(*m_storage).size(), 2);
        }
    }
};

WORDHALL_TEST(LoseNothingTest)
#include "lose_nothing_test.moc"
