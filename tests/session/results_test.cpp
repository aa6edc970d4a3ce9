#include "session_samples.h"
#include "support/test_registry.h"

#include "learning/progress_report.h"
#include "session/daily_puzzles.h"
#include "session/progress_export.h"
#include "storage/backup/backup.h"

#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

class ResultsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Home> m_home;
    std::unique_ptr<Storage> m_storage;
    WordSource m_house;

    Sitting playHouse(const QString& letters)
    {
        Sitting sitting = launch(*m_storage, {game::hangman, m_house});
        guessAll(sitting, letters);
        hangmanOf(sitting).stop();
        return sitting;
    }

private slots:
    void init()
    {
        m_home = std::make_unique<Home>();
        m_storage = std::make_unique<Storage>(m_home->path());
        m_house = listOf(*m_home, "house\n");
    }

    void cleanup() { m_storage.reset(); }

    void scoreIsStoredBeforeItsNameWhichALonePlayerKeeps()
    {
        playHouse("H");
        const Sitting sitting = playHouse("HOUSE");
        Storage other(m_home->path());
        QCOMPARE(topFive(other, "file:words.txt"), "Player 360, Player 10");
        QCOMPARE(sitting->rank(), 1);
        sitting->nameScore("  ");
        QCOMPARE(listed(sitting->table()), "Player 360, Player 10");
        sitting->nameScore(" <b>Al</b> ");
        QCOMPARE(topFive(other, "file:words.txt"), "<b>Al</b> 360, <b>Al</b> 10");
        QCOMPARE(m_storage->players().current().name, "<b>Al</b>");
        QCOMPARE(other.players().all().size(), 1);
    }

    void aGameGivenAwayTakesItsRoundsAlong()
    {
        playHouse("H");
        playHouse("HOUSE")->giveTo("Cy");
        QCOMPARE(topFive(*m_storage, "file:words.txt"), "Cy 360, Player 10");
        QCOMPARE(progressOf(eventsOf(*m_storage)).scores, QList{10});
        QCOMPARE(progressOf(eventsOf(*m_storage, "Cy")).roundsWon, 1);
        PlayerStore& players = m_storage->players();
        players.mergePlayers(players.current().id, players.namedOrNew("Cy").id);
        QCOMPARE(progressOf(eventsOf(*m_storage, "Cy")).scores, (QList{10, 360}));
    }

    void aPersonalBestBeatsThePlayersOwnGames()
    {
        playAs(*m_storage, "Ann");
        QVERIFY(!playHouse("HOUSE")->isPersonalBest());
        playAs(*m_storage, "Bob");
        playHouse("H");
        QVERIFY(playHouse("HO")->isPersonalBest());
        QVERIFY(!playHouse("HO")->isPersonalBest());
    }

    void twoCopiesBothKeepTheirFinalScores_data()
    {
        QTest::addColumn<bool>("resumes");
        QTest::newRow("the second starts a game") << false;
        QTest::newRow("the second takes up the first's game") << true;
    }

    void twoCopiesBothKeepTheirFinalScores()
    {
        QFETCH(bool, resumes);
        Storage otherStorage(m_home->path());
        const Sitting one = launch(*m_storage, {game::hangman, m_house});
        guessAll(one, "H");
        const Sitting other =
            launch(otherStorage,
                   {.mode = game::hangman,
                    .source = m_house,
                    .resume = resumes ? GameRequest::Resume::IfSaved : GameRequest::Resume::Never});
        QCOMPARE(other->wasResumed(), resumes);
        QVERIFY(!writeBackup(*m_storage, m_home->path("midway.json")));
        guessAll(one, "OU");
        guessAll(other, "HO");
        hangmanOf(one).stop();
        hangmanOf(other).stop();
        QVERIFY(!restoreBackup(*m_storage, m_home->path("midway.json")));
        QCOMPARE(listed(one->table()), "Player 30, Player 20");
        QCOMPARE((QList{one->rank(), other->rank()}), (QList{1, 2}));
        QCOMPARE(progressOf(eventsOf(*m_storage)).scores, (QList{30, 20}));
        QVERIFY(unfinishedOf(*m_storage).isEmpty());
    }

    void twoModesShareADeck()
    {
        const WordSource words = listOf(*m_home, "cat\ndog\nfox\nhen\npig\n");
        const Sitting classic = launch(*m_storage, {game::hangman, words});
        const Sitting practice = launch(*m_storage, {game::practice, words});
        solveWord(classic);
        hangmanOf(classic).nextWord();
        QVERIFY(m_storage->decks()
                    .history(classic->player(), "hangman|file:words.txt")
                    .contains(hangmanOf(practice).round().secret().word));
    }

    void dailyWordIsSharedAndPastDaysMakeNoStreak()
    {
        const Home elsewhere;
        Storage otherStorage(elsewhere.path());
        otherStorage.preferences().set(preference::familyFilter, false);
        const QDate today = QDate::currentDate();
        QSet<QString> secrets;
        for (QDate day = today.addDays(-3); day <= today; day = day.addDays(1)) {
            const Sitting mine = launch(*m_storage, {.mode = game::daily, .day = day});
            const Sitting theirs =
                launch(otherStorage, {.mode = game::daily, .seed = 9, .day = day});
            QCOMPARE(hangmanOf(theirs).round().secret(), hangmanOf(mine).round().secret());
            secrets.insert(hangmanOf(mine).round().secret().word);
            solveWord(mine);
        }
        QCOMPARE(secrets.size(), 4);
        const DailyRecord record(eventsOf(*m_storage));
        QCOMPARE((QList{record.daysPlayed(), record.streak(today)}), (QList{4, 1}));

        const QString shared = dailyShareText(record, {}, today, today);
        QVERIFY(shared.contains("Daily Word ✓\n🟩"));
        const QString secret = record.resultsOn(today).first().secret.word;
        QVERIFY(!shared.section(u'✓', 1).contains(secret, Qt::CaseInsensitive));
    }

    void aMissedWordCanBePractised()
    {
        const Sitting guess = launch(*m_storage, {game::guess, m_house});
        const WordSource missed{WordSource::Kind::Missed, guess->player().id};
        QVERIFY(missed.key() != WordSource({WordSource::Kind::Missed, missed.name, "de"}).key());
        QVERIFY(!WordLoader(*m_storage, missed).load());
        levelsOf(guess).start("");
        levelsOf(guess).skipWord();
        Storage restarted(m_home->path());
        QCOMPARE(hangmanOf(launch(restarted, {game::practice, missed})).round().secret().word,
                 "house");
    }

    void myWordsReachTheSolverAfterARestart()
    {
        m_storage->myWords().setStatus("en", {"emoji", "jomie"}, MyWords::Status::Added);
        m_storage->myWords().setStatus("en", {"me"}, MyWords::Status::Hidden);
        Storage restarted(m_home->path());
        const Sitting sitting = launch(restarted, {game::tiles});
        QStringList found;
        for (const ScoredWord& word :
             sitting->play<TilesPlay>().table().solver().solve(Rack("IJOME")))
            found.append(word.word);
        QCOMPARE(found.count("emoji"), 1);
        QCOMPARE(found.count("jomie"), 1);
        QVERIFY(!found.contains("me"));
    }

    void gameOutlivesItsPack()
    {
        const QString id =
            m_storage->packs().save({{}, "Week 3", "en", {{"cat", "a pet"}, {"R2"}}});
        const WordSource source{WordSource::Kind::Pack, id};
        guessAll(launch(*m_storage, {game::practice, source}), "C");
        m_storage->packs().remove(id);
        QVERIFY(!WordLoader(*m_storage, source).load());
        const Sitting sitting =
            launch(*m_storage, GameRequest::toContinue(unfinishedOf(*m_storage).first()));
        QCOMPARE(sitting->words().description(), "Week 3");
        QCOMPARE(hangmanOf(sitting).round().view().pattern, "C__");
    }

    void aTablesSeatsArePlayersGuestsOrComputers()
    {
        playAs(*m_storage, "Bo");
        playAs(*m_storage, "Al");
        const Sitting sitting = launch(*m_storage, {game::tiles, m_house});
        TilesTable& table = sitting->play<TilesPlay>().table();
        table.removePlayer(1);
        table.addPlayer("Bo");
        table.addPlayer("Guest");
        table.addPlayer("Robot", PlayerKind::EasyComputer);
        QVERIFY(!table.play(QList<Rack>(4, Rack("HOUSE"))));
        table.removePlayer(3);
        QCOMPARE(listed(sitting->table()), "Al 1, Bo 1, Guest 1");
        QCOMPARE(progressOf(eventsOf(*m_storage, "Bo")).games, 1);
        QCOMPARE(m_storage->players().all().size(), 2);

        m_storage->players().rename(m_storage->players().namedOrNew("Bo").id, "Bodhi");
        m_storage->players().rename(m_storage->players().current().id, "Guest");
        const Sitting again = launch(*m_storage, {game::tiles, m_house});
        const QList<Seat> seats = again->play<TilesPlay>().table().activeSeats();
        QCOMPARE(seats.at(1).name, "Bodhi");
        QVERIFY(seats.at(0).player == m_storage->players().current().id &&
                seats.at(2).player.isEmpty());
    }

    void exportKeepsNamesAsText()
    {
        playAs(*m_storage, "=1+1");
        playHouse("H");
        const QByteArray csv = progressCsv("=1+1", eventsOf(*m_storage, "=1+1")).replace(';', ',');
        QCOMPARE(csv, "\xEF\xBB\xBFplayer,date,game,words,kind,word,result,score\r\n'=1+1," +
                          QDate::currentDate().toString(Qt::ISODate).toUtf8() +
                          ",hangman,words.txt,game,,,10\r\n");
    }
};

WORDHALL_TEST(ResultsTest)
#include "results_test.moc"
