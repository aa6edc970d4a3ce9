#include "random_player.h"
#include "session_samples.h"
#include "support/test_registry.h"

#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

class ResumeTest : public QObject {
    Q_OBJECT

    static QStringList resultsIn(const Home& home)
    {
        Storage storage(home.path());
        QStringList results;
        for (const ScoreTable& table : storage.scores().tables())
            results.append(listed(table));
        for (const ProgressEvent& event : eventsOf(storage, "Al"))
            results << event.secret.word << QString::number(event.score);
        return results;
    }

private slots:
    void reopeningAfterEveryMoveChangesNothing_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<bool>("builtIn");
        for (const QString& mode : {game::hangman, game::practice, game::twoPlayers, game::computer,
                                    game::guess, game::tiles, game::challenge})
            QTest::addRow("%s, file gone", qPrintable(mode)) << mode << false;
        for (const QString& mode : {game::daily, game::tiles})
            QTest::addRow("%s, built in", qPrintable(mode)) << mode << true;
    }

    void reopeningAfterEveryMoveChangesNothing()
    {
        QFETCH(QString, mode);
        QFETCH(bool, builtIn);
        const Home steadyHome;
        const Home home;
        Storage steadyStorage(steadyHome.path());
        auto storage = std::make_unique<Storage>(home.path());
        playAs(steadyStorage, "Al");
        playAs(*storage, "Al");
        const TileChoice tiles{TileFile{{{u'A', 9}, {u'T', 9}, {u'E', 9}, {u'?', 2}}, {{u'T', 7}}}};
        const GameRequest request{
            .mode = mode,
            .source = builtIn ? WordSource()
                              : listOf(home, "tea\ta drink\neat\tto dine\nat\tnear\ncafé\ta shop\n"
                                             "x-ray\ta scan\n"),
            .seed = 5,
            .options = {{"choice", tiles.toJson()}},
            .strictSpelling = true};
        const Sitting steady = launch(steadyStorage, request);
        Sitting reopened = launch(*storage, request);
        QFile::remove(home.path("words.txt"));

        // A daily puzzle takes no seed, and draws nothing.
        const auto position = [&mode](const Sitting& sitting) {
            QJsonObject state = sitting->play().state();
            if (mode == game::daily)
                state.remove("random");
            return state;
        };
        Random moves(11);
        for (int move = 0; steady->play().standing() != Standing::Over &&
                           (move < 40 || !mode.startsWith(game::tiles));
             ++move) {
            if (move > 0) {
                const GameRequest again = GameRequest::toContinue(reopened->saved());
                reopened.reset();
                storage = std::make_unique<Storage>(home.path());
                reopened = launch(*storage, again);
                QVERIFY(reopened->wasResumed());
            }
            QCOMPARE(position(reopened), position(steady));
            const Random random = moves.fork();
            moveAtRandom(steady->play(), random);
            moveAtRandom(reopened->play(), random);
            QCOMPARE(position(reopened), position(steady));
        }
        QVERIFY(!resultsIn(home).isEmpty());
        QCOMPARE(resultsIn(home), resultsIn(steadyHome));
        const bool staysSaved = mode == game::daily || mode.startsWith(game::tiles);
        QCOMPARE(storage->saves().find(reopened->player(), reopened->saved().id).has_value(),
                 staysSaved);
        reopened.reset();
    }

    void noWordRepeatsAndNoMissIsUndoneAcrossRestarts()
    {
        const Home home;
        QByteArray lines;
        for (char letter = 'a'; letter < 'a' + 20; ++letter)
            lines += QByteArray("ca") + letter + '\n';
        const GameRequest request{game::hangman, listOf(home, lines)};
        QSet<QString> drawn;
        for (int word = 0; word < 20; ++word) {
            Storage storage(home.path());
            guessAll(launch(storage, request), "Z");
            Storage restarted(home.path());
            const Sitting sitting = launch(restarted, request);
            QCOMPARE(hangmanOf(sitting).wrongGuesses(), "Z");
            drawn.insert(hangmanOf(sitting).round().secret().word);
            solveWord(sitting);
            hangmanOf(sitting).nextWord();
        }
        QCOMPARE(drawn.size(), 20);
    }

    void twoChildrenEachMeetEveryWord()
    {
        const Home home;
        Storage storage(home.path());
        const WordSource words = listOf(home, "cat\ndog\nfox\nhen\npig\n");
        QMap<QString, QSet<QString>> met;
        for (int turn = 0; turn < 10; ++turn) {
            const QString name = turn % 2 == 0 ? "Ann" : "Bob";
            playAs(storage, name);
            const Sitting sitting = launch(storage, {game::hangman, words});
            met[name].insert(hangmanOf(sitting).round().secret().word);
            loseWord(sitting);
        }
        QCOMPARE((QList{met["Ann"].size(), met["Bob"].size()}), (QList<qsizetype>{5, 5}));
    }

    void seededGameLeavesTheDeckAlone()
    {
        const Home home;
        Storage storage(home.path());
        const GameRequest seeded{game::hangman, listOf(home, "cat\ndog\nfox\n"), {}, 3};
        const auto firstWord = [&] {
            return hangmanOf(launch(storage, seeded)).round().secret().word;
        };
        const QStringList history{firstWord()};
        QVERIFY(!home.files().contains("decks.json"));
        storage.decks().setHistory(storage.players().current(), "hangman|file:words.txt", history);
        QCOMPARE(firstWord(), history.first());
    }

    void killBetweenResultAndSaveCountsTheGameOnce()
    {
        const Home home;
        Storage storage(home.path());
        const GameRequest request{game::hangman, listOf(home, "house\n")};
        const Sitting killed = launch(storage, request);
        guessAll(killed, "SABCDFG");
        const SavedGame beforeLastMove = killed->saved();
        guessAll(killed, "I");
        storage.saves().store(beforeLastMove);

        const Sitting resumed = launch(storage, request);
        guessAll(resumed, "HI");
        QCOMPARE(listed(resumed->table()), "Player 20");
        QCOMPARE(eventsOf(storage).size(), 2);
        QCOMPARE(eventsOf(storage).last().score, 20);
    }

    void unplayableSaveIsSetAsideAndANewGameBegins()
    {
        const Home home;
        Storage storage(home.path());
        const GameRequest request{game::hangman, listOf(home, "house\n")};
        const Sitting first = launch(storage, request);
        guessAll(first, "S");
        SavedGame save = first->saved();
        save.state = {{"round", 3}};
        storage.saves().store(save);
        const Sitting second = launch(storage, request);
        QVERIFY(!second->wasResumed());
        QVERIFY(second->notices.value(0).contains("damaged"));
        QCOMPARE(home.files().keys().filter(".damaged-").size(), 1);
    }

    void theTerminalContinuesOnlyItsOwnGames()
    {
        const Home home;
        Storage storage(home.path());
        guessAll(launch(storage, {game::hangman}), "Q");
        const GameLauncher terminal(storage, GameLauncher::FrontEnd::Terminal);
        const GameRequest interrupted{.mode = game::hangman,
                                      .resume = GameRequest::Resume::Required};
        QVERIFY(!terminal.launch(interrupted));
        guessAll(*terminal.launch({game::hangman}), "Z");
        QCOMPARE(hangmanOf(*terminal.launch(interrupted)).round().triedKeys(), "Z");
        QCOMPARE(hangmanOf(launch(storage, {game::hangman})).round().triedKeys(), "Q");
    }

    void aTableKeepsItsTallyThroughOtherWords()
    {
        const Home home;
        Storage storage(home.path());
        const WordSource list = listOf(home, "at\ntea\n");
        for (const WordSource& source : {list, WordSource::builtIn("en", Tier::All), list}) {
            const Sitting sitting = launch(storage, {game::tiles, source});
            TilesTable& table = sitting->play<TilesPlay>().table();
            table.addPlayer("Al");
            table.addPlayer("Bo");
            QVERIFY(!table.play());
        }
        const Sitting sitting = launch(storage, {game::tiles});
        QCOMPARE(sitting->words().title, "words.txt");
        QCOMPARE(sitting->play<TilesPlay>().table().gamesPlayed(), 3);
        QCOMPARE(storage.saves().ofEveryone().size(), 1);
    }
};

WORDHALL_TEST(ResumeTest)
#include "resume_test.moc"
