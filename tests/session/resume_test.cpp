#include "random_player.h"
#include "session_samples.h"
#include "support/test_registry.h"

#include <QJsonDocument>
#include <QRegularExpression>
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

    /// A letter, a command, or one of the words that the game holds.
    static QString lineFor(const Play& play, Random& random)
    {
        static const QRegularExpression word("(?:\"word\":\"|\\[\"|\\\\n)(\\p{Ll}{2,})");
        QStringList lines{"house",   "tiger", "y",     "y",   "/hint", "/clue",
                          "/letter", "/pass", "/undo", "yes", "/skip"};
        const qsizetype choice = random.below(3);
        if (choice == 0)
            return QChar(u'a' + int(random.below(26)));
        const QString state = QJsonDocument(play.state()).toJson(QJsonDocument::Compact);
        for (const auto& match : word.globalMatch(choice == 1 ? state : QString()))
            lines.append(match.captured(1));
        return lines.at(random.below(lines.size()));
    }

private slots:
    void reopeningAfterEveryMoveChangesNothing_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<bool>("builtIn");
        for (const ModeInfo& mode : allModes()) {
            QTest::addRow("%s, built in", qPrintable(mode.id)) << mode.id << true;
            if (mode.kind != ModeInfo::Kind::Daily && mode.id != game::solo &&
                mode.id != game::race)
                QTest::addRow("%s, file gone", qPrintable(mode.id)) << mode.id << false;
        }
    }

    void reopeningAfterEveryMoveChangesNothing()
    {
        QFETCH(QString, mode);
        QFETCH(bool, builtIn);
        const Home steadyHome;
        const Home home;
        Storage steadyStorage(steadyHome.path());
        auto storage = std::make_unique<Storage>(home.path());
        const Profile al = playAs(steadyStorage, "Al");
        storage->players().choose(al);
        const TileChoice tiles{BagFile{{{u'A', 9}, {u'T', 9}, {u'E', 9}, {u'?', 2}}, {{u'T', 7}}}};
        const GameRequest request{
            .mode = mode,
            .source =
                builtIn
                    ? WordSource()
                    : listOf(home,
                             "tea\ta drink\neat\tto dine\nat\tnear\ncafé\ta shop\nx-ray\ta scan\n"),
            .seed = 5,
            .options = {{"choice", tiles.toJson()}},
            .strictSpelling = true,
            .flags = {{"seconds", "9"}}};
        const Sitting steady = launch(steadyStorage, request);
        Sitting reopened = launch(*storage, request);
        QFile::remove(home.path("words.txt"));

        // A daily puzzle takes no seed, and draws nothing.
        const auto position = [](const Sitting& sitting) {
            QJsonObject state = sitting->play().state();
            if (sitting->day().isValid())
                state.remove("random");
            return state;
        };
        const auto goesOn = [](const Sitting& sitting) {
            Narrator& narrator = sitting->play().narrator();
            std::optional<Narrator::Prompt> prompt = narrator.prompt();
            if (prompt && prompt->kind == Narrator::Prompt::Kind::Glance)
                narrator.move({});
            return prompt.has_value();
        };
        for (const Sitting& sitting : {steady, reopened})
            QVERIFY(!sitting->play().narrator().begin(Narrator::Arrival::New));
        Random random(11);
        QSet<QByteArray> positions;
        for (int move = 0; move < 60 && goesOn(steady) && goesOn(reopened); ++move) {
            const QString line = lineFor(steady->play(), random);
            for (const Sitting& sitting : {steady, reopened}) {
                sitting->play().narrator().move(line);
                sitting->play().tick();
            }
            QCOMPARE(position(reopened), position(steady));
            positions.insert(QJsonDocument(position(steady)).toJson());
            if (steady->play().standing() == Standing::Over)
                break;
            const GameRequest again = GameRequest::toContinue(reopened->saved());
            reopened.reset();
            storage = std::make_unique<Storage>(home.path());
            reopened = launch(*storage, again);
            QVERIFY(reopened->wasResumed());
            QVERIFY(!reopened->play().narrator().begin(Narrator::Arrival::Resumed));
            QCOMPARE(position(reopened), position(steady));
        }
        QVERIFY(positions.size() > 1);
        for (const Sitting& sitting : {steady, reopened})
            sitting->play().narrator().stop();
        QCOMPARE(resultsIn(home).isEmpty(), mode == u"teams");
        QCOMPARE(resultsIn(home), resultsIn(steadyHome));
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
