#include "session_samples.h"
#include "support/test_registry.h"

#include "storage/backup.h"
#include "storage/progress_report.h"

#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

class ResultsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Home> m_home;
    std::unique_ptr<Storage> m_storage;
    OpenWords m_house;

    QList<int> loggedScores()
    {
        return progressOf(m_storage->progress().events(), "Player").scores;
    }

private slots:
    void init()
    {
        m_home = std::make_unique<Home>();
        m_storage = std::make_unique<Storage>(m_home->path());
        m_house = openList(*m_storage, *m_home, "house\n");
    }

    void cleanup() { m_storage.reset(); }

    void scoreIsStoredBeforeItsName()
    {
        HangmanSession session(*m_storage, m_house, HangmanMode::Classic);
        session.start();
        solveWord(session.model());
        session.model().nextWord();
        loseWord(session.model());
        Storage other(m_home->path());
        QCOMPARE(topFive(other, "file:words.txt"), "Player 360");
        QCOMPARE(session.rank(), 1);
        session.nameScore(" <b>Al</b> ");
        QCOMPARE(topFive(other, "file:words.txt"), "<b>Al</b> 360");
        QCOMPARE(progressOf(other.progress().events(), "<b>Al</b>").winPercent(), 50);
        session.nameScore("  ");
        QCOMPARE(listed(session.table()), "Player 360");
    }

    void replacedGameKeepsItsScore()
    {
        HangmanSession session(*m_storage, m_house, HangmanMode::Classic);
        for (const char* letters : {"H", "HO", ""}) {
            session.start();
            guessAll(session.model(), letters);
        }
        session.model().stop();
        QCOMPARE(listed(session.table()), "Player 20, Player 10");
        QCOMPARE(loggedScores(), (QList{10, 20}));
        QCOMPARE(session.rank(), 0);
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
        HangmanSession one(*m_storage, m_house, HangmanMode::Classic);
        HangmanSession other(otherStorage, m_house, HangmanMode::Classic);
        one.start();
        one.model().guess("H");
        if (resumes)
            QVERIFY(other.resume(saveOf(otherStorage, game::hangman, m_house)));
        else
            other.start();
        QVERIFY(!writeBackup(*m_storage, m_home->path("midway.json")));
        guessAll(one.model(), "OU");
        guessAll(other.model(), "HO");
        one.model().stop();
        other.model().stop();
        QVERIFY(!restoreBackup(*m_storage, m_home->path("midway.json")));
        QCOMPARE(listed(one.table()), "Player 30, Player 20");
        QCOMPARE((QList{one.rank(), other.rank()}), (QList{1, 2}));
        QCOMPARE(loggedScores(), (QList{30, 20}));
        QVERIFY(saveOf(*m_storage, game::hangman, m_house).isEmpty());
    }

    void twoModesShareADeck()
    {
        const OpenWords words = openList(*m_storage, *m_home, "cat\ndog\nfox\nhen\npig\n");
        HangmanSession classic(*m_storage, words, HangmanMode::Classic);
        HangmanSession practice(*m_storage, words, HangmanMode::Practice);
        classic.start();
        practice.start();
        solveWord(classic.model());
        classic.model().nextWord();
        QVERIFY(m_storage->decks()
                    .history("hangman|file:words.txt")
                    .contains(practice.model().round().secret().word));
    }

    void dailyWordIsSharedPlayedOnceAndKeepsAStreak()
    {
        const OpenWords words =
            *WordLoader(*m_storage, WordSource::builtIn("en", Tier::Everyday)).load();
        const Home elsewhere;
        Storage otherStorage(elsewhere.path());
        const QDate first(2026, 2, 27);
        QSet<QString> secrets;
        QList<int> streaks;
        for (QDate day = first; day < first.addDays(4); day = day.addDays(1)) {
            HangmanSession session(*m_storage, words, HangmanMode::Daily, {}, day);
            QVERIFY(!session.resume(saveOf(*m_storage, game::daily, words)));
            session.start();
            HangmanSession theirs(otherStorage, words, HangmanMode::Daily, {9}, day);
            theirs.start();
            QCOMPARE(theirs.model().round().secret(), session.model().round().secret());
            secrets.insert(session.model().round().secret().word);
            (day == first.addDays(2) ? loseWord : solveWord)(session.model());

            HangmanSession again(*m_storage, words, HangmanMode::Daily, {}, day);
            QVERIFY(again.resume(saveOf(*m_storage, game::daily, words)));
            QCOMPARE(again.model().state(), HangmanModel::State::Over);
            streaks.append(dailyStreak(m_storage->progress().events(), game::daily, day));
        }
        QCOMPARE(secrets.size(), 4);
        QCOMPARE(streaks, (QList{1, 2, 0, 1}));
        QCOMPARE(loggedScores().size(), 4);
    }

    void missedWordIsPractisedUntilLearned()
    {
        const WordSource missed{WordSource::Kind::Missed, "Player"};
        QVERIFY(missed.key() != WordSource({WordSource::Kind::Missed, "Player", "de"}).key());
        QVERIFY(!WordLoader(*m_storage, missed).load());
        GuessSession guess(*m_storage, m_house);
        guess.start("");
        guess.model().skipWord();
        for (int solves = 0; solves < solvesToLearn; ++solves) {
            Storage restarted(m_home->path());
            const Result<OpenWords> words = WordLoader(restarted, missed).load();
            QVERIFY(words);
            HangmanSession practice(restarted, *words, HangmanMode::Practice);
            practice.start();
            QCOMPARE(practice.model().round().secret().word, "house");
            solveWord(practice.model());
        }
        QVERIFY(!WordLoader(*m_storage, missed).load());
    }

    void myWordsReachTheSolverAfterARestart()
    {
        m_storage->myWords().setStatus("en", {"emoji", "jomie"}, MyWords::Status::Added);
        m_storage->myWords().setStatus("en", {"me"}, MyWords::Status::Hidden);
        Storage restarted(m_home->path());
        const TilesSetup setup =
            *TilesSetup::make(*WordLoader(restarted, WordSource::builtIn("en", Tier::All)).load());
        QStringList found;
        for (const ScoredWord& word : setup.solver.solve(Rack("IJOME")))
            found.append(word.word);
        QCOMPARE(found.count("emoji"), 1);
        QCOMPARE(found.count("jomie"), 1);
        QVERIFY(!found.contains("me"));
    }

    void gameOutlivesItsPack()
    {
        const QString id =
            m_storage->packs().save({{}, "Week 3", "en", {{" Cat", "a pet"}, {"R2"}}});
        const WordSource source{WordSource::Kind::Pack, id};
        const OpenWords words = *WordLoader(*m_storage, source).load();
        HangmanSession(*m_storage, words, HangmanMode::Practice).start();
        m_storage->packs().remove(id);
        QVERIFY(!WordLoader(*m_storage, source).load());
        const OpenWords saved =
            *WordLoader::forSave(*m_storage, saveOf(*m_storage, game::practice, words)).load();
        QCOMPARE(saved.description(), "Week 3");
        QCOMPARE(saved.words.listedEntries(), (QList<WordEntry>{{"cat", "a pet"}}));
    }

    void onlyPeopleEnterTheTilesTable()
    {
        TilesSession session(*m_storage, *TilesSetup::make(m_house), TilesMode::Classic);
        session.table().addPlayer("Al");
        session.table().addPlayer("Robot", PlayerKind::EasyComputer);
        session.table().play({Rack("HOUSE"), Rack("HOUSE")});
        session.table().removePlayer(1);
        QCOMPARE(listed(session.GameSession::table()), "Al 1");
    }
};

WORDHALL_TEST(ResultsTest)
#include "results_test.moc"
