#include "session_samples.h"
#include "support/test_registry.h"

#include <QJsonArray>
#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

/// One game of any kind, with a player who moves at random.
class RandomPlay {
public:
    RandomPlay(Storage& storage, const QString& name, const OpenWords& words,
               const TileChoice& tiles, std::optional<quint64> seed)
    {
        if (name == game::guess) {
            m_guess.emplace(storage, words, SessionOptions{seed, name});
        } else if (name.startsWith(game::tiles)) {
            m_tiles.emplace(storage, *TilesSetup::make(words, tiles),
                            name == game::tiles ? TilesMode::Classic : TilesMode::Challenge,
                            SessionOptions{seed, name});
        } else {
            m_hangman.emplace(storage, words, HangmanMode(allGames().indexOf(name)),
                              SessionOptions{seed, name}, QDate(2026, 1, 31));
        }
    }

    GameSession& session()
    {
        if (m_hangman)
            return *m_hangman;
        return m_guess ? static_cast<GameSession&>(*m_guess) : m_tiles.value();
    }

    void start()
    {
        if (m_hangman)
            m_hangman->start();
        if (m_guess)
            m_guess->start("Al");
        if (m_tiles) {
            m_tiles->table().addPlayer("Al");
            m_tiles->table().addPlayer("Robot", PlayerKind::MediumComputer);
            m_tiles->table().addPlayer("Bo");
        }
    }

    /// False once the game is over.
    bool move(Random random)
    {
        if (m_hangman)
            return move(m_hangman->model(), random);
        return m_guess ? move(m_guess->model(), random) : move(m_tiles.value(), random);
    }

    QJsonArray position()
    {
        if (m_hangman) {
            const HangmanModel& model = m_hangman->model();
            return {model.toJson(), int(model.state()), model.keyboard(),
                    model.clue(),   model.score(),      model.guessesLeft()};
        }
        if (m_guess) {
            const LevelGame& model = m_guess->model();
            return {model.toJson(), int(model.state()), m_guess->narrator().maskedWord()};
        }
        TilesSession& tiles = m_tiles.value();
        return {tiles.table().toJson(), tiles.challenge().toJson(), int(tiles.challenge().state())};
    }

private:
    static bool move(HangmanModel& model, Random& random)
    {
        const QString letters = model.round().secret().word.repeated(3) + "bdfgjkqvwxyz";
        const qsizetype choice = random.below(12);
        if (model.state() == HangmanModel::State::AwaitingSecret)
            model.setSecret(model.isComputersTurn() ? "house" : "Crème", true);
        else if (model.state() == HangmanModel::State::WordEnded)
            model.nextWord();
        else if (model.wordNumber() > 3 && model.wordLimit() == 0)
            model.guess(model.keyboard().at(random.below(model.keyboard().size())));
        else if (choice == 0)
            model.takeClue();
        else if (choice == 1)
            model.revealLetter();
        else
            model.guess(letters.at(random.below(letters.size())));
        return model.state() != HangmanModel::State::Over;
    }

    static bool move(LevelGame& model, Random& random)
    {
        const qsizetype choice = random.below(8);
        if (model.state() == LevelGame::State::WordEnded)
            model.nextWord();
        else if (choice == 0)
            model.skipWord();
        else if (choice < 4)
            model.tryWord(QString(model.round().secret().word));
        else
            model.tryWord(
                QString(model.round().letterCount(), QChar(u'a' + int(random.below(26)))));
        return model.state() != LevelGame::State::Over;
    }

    static bool move(TilesSession& tiles, Random& random)
    {
        TilesChallenge& challenge = tiles.challenge();
        if (tiles.mode() == TilesMode::Classic) {
            tiles.table().setActive(0, random.below(2) == 0);
            tiles.table().play();
        } else if (!challenge.isUnderway()) {
            challenge.start({DealStyle::Plain, 3});
        } else if (challenge.state() == TilesChallenge::State::Waiting) {
            challenge.beginTurn();
        } else if (random.below(2) == 0) {
            challenge.tick();
        } else {
            challenge.submit(challenge.missedWords(challenge.turn()).value(0).word);
        }
        return tiles.table().gamesPlayed() < 3;
    }

    std::optional<HangmanSession> m_hangman;
    std::optional<GuessSession> m_guess;
    std::optional<TilesSession> m_tiles;
};

class ResumeTest : public QObject {
    Q_OBJECT

    static QStringList resultsIn(const Home& home)
    {
        Storage storage(home.path());
        QStringList results;
        for (const ScoreTable& table : storage.scores().tables())
            results.append(listed(table));
        for (const ProgressEvent& event : storage.progress().events())
            results << event.player << event.secret.word << QString::number(event.score);
        return results;
    }

private slots:
    void reopeningAfterEveryMoveChangesNothing_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("builtIn");
        for (const QString& name : allGames())
            QTest::addRow("%s, file gone", qPrintable(name)) << name << false;
        for (const QString& name : {game::daily, game::tiles})
            QTest::addRow("%s, built in", qPrintable(name)) << name << true;
    }

    void reopeningAfterEveryMoveChangesNothing()
    {
        QFETCH(QString, name);
        QFETCH(bool, builtIn);
        const Home steadyHome;
        const Home home;
        Storage steadyStorage(steadyHome.path());
        const TileChoice tiles{TileFile{{{u'A', 9}, {u'T', 9}, {u'E', 9}, {u'?', 2}}, {{u'T', 7}}}};
        auto storage = std::make_unique<Storage>(home.path());
        storage->preferences().set(preference::strictSpelling, true);
        const OpenWords words =
            builtIn
                ? *WordLoader(*storage, WordSource::builtIn("en", Tier::Everyday)).load()
                : openList(*storage, home,
                           "tea\ta drink\neat\tto dine\nat\tnear\ncafé\ta shop\nx-ray\ta scan\n");
        QFile::remove(home.path("words.txt"));
        storage->preferences().set(preference::strictSpelling, false);

        RandomPlay steady(steadyStorage, name, words, tiles, 5);
        steady.start();
        RandomPlay(*storage, name, words, tiles, 5).start();
        Random moves(11);
        for (bool goesOn = true; goesOn;) {
            storage = std::make_unique<Storage>(home.path());
            const QJsonObject save = storage->saves().load(name);
            const Result<OpenWords> saved = WordLoader::forSave(*storage, save).load();
            QVERIFY(saved);
            RandomPlay reopened(*storage, name, *saved, TilesSession::savedChoice(save), {});
            QVERIFY(reopened.session().resume(save));
            QCOMPARE(reopened.position(), steady.position());
            const Random move = moves.fork();
            goesOn = steady.move(move);
            QCOMPARE(reopened.move(move), goesOn);
            QCOMPARE(reopened.position(), steady.position());
        }
        QVERIFY(!resultsIn(home).isEmpty());
        QCOMPARE(resultsIn(home), resultsIn(steadyHome));
        const bool staysSaved = name == game::daily || name.startsWith(game::tiles);
        QCOMPARE(storage->saves().load(name).isEmpty(), !staysSaved);
    }

    void noWordRepeatsAndNoMissIsUndoneAcrossRestarts()
    {
        const Home home;
        QByteArray lines;
        for (char letter = 'a'; letter < 'a' + 20; ++letter)
            lines += QByteArray("ca") + letter + '\n';
        QSet<QString> drawn;
        for (int run = 0; run < 10; ++run) {
            Storage storage(home.path());
            const OpenWords words = openList(storage, home, lines);
            HangmanSession first(storage, words, HangmanMode::Classic);
            first.start();
            QVERIFY(!GameSession::isUnderway(saveOf(storage, game::hangman, words)));
            first.model().guess("Z");
            drawn.insert(first.model().round().secret().word);

            Storage restarted(home.path());
            const QJsonObject save = saveOf(restarted, game::hangman, words);
            QVERIFY(GameSession::isUnderway(save));
            HangmanSession second(restarted, words, HangmanMode::Classic);
            QVERIFY(second.resume(save));
            QCOMPARE(second.model().wrongGuesses(), "Z");
            QCOMPARE(second.model().guessesLeft(), 6);
            solveWord(second.model());
            second.model().nextWord();
            drawn.insert(second.model().round().secret().word);
        }
        QCOMPARE(drawn.size(), 20);
    }

    void seededGameLeavesTheDeckAlone()
    {
        const Home home;
        Storage storage(home.path());
        const OpenWords words = openList(storage, home, "cat\ndog\nfox\n");
        const auto firstWord = [&] {
            HangmanSession session(storage, words, HangmanMode::Classic, {3});
            session.start();
            return session.model().round().secret().word;
        };
        const QStringList history{firstWord()};
        QVERIFY(!home.files().contains("decks.json"));
        storage.decks().setHistory("hangman|file:words.txt", history);
        QCOMPARE(firstWord(), history.first());
    }

    void killBetweenSaveAndScoreIsMended()
    {
        const Home home;
        Storage storage(home.path());
        const OpenWords words = openList(storage, home, "house\n");
        HangmanSession killed(storage, words, HangmanMode::Classic);
        killed.start();
        guessAll(killed.model(), "SABCDFG");
        QJsonObject save = saveOf(storage, game::hangman, words);
        QJsonObject state = save.value("state").toObject();
        state["over"] = true;
        save["state"] = state;
        storage.saves().store(GameSession::slotFor(game::hangman, words.source), save);
        for (int reopening = 0; reopening < 2; ++reopening) {
            HangmanSession session(storage, words, HangmanMode::Classic);
            QVERIFY(session.resume(save));
            QCOMPARE(listed(session.table()), "Player 10");
            QVERIFY(saveOf(storage, game::hangman, words).isEmpty());
        }
    }

    void unplayableSaveIsRefusedAndChangesNothing()
    {
        const Home home;
        Storage storage(home.path());
        const OpenWords words = openList(storage, home, "at\ntea\n");
        HangmanSession(storage, words, HangmanMode::Practice).start();
        HangmanSession classic(storage, words, HangmanMode::Classic);
        QVERIFY(!classic.resume({}));
        QVERIFY(!classic.resume(saveOf(storage, game::practice, words)));

        RandomPlay played(storage, game::tiles, words, {}, 1);
        played.start();
        played.move(Random());
        QJsonObject save = storage.saves().load(game::tiles);
        save["game"] = game::challenge;
        TilesSession challenge(storage, *TilesSetup::make(words), TilesMode::Challenge);
        QVERIFY(!challenge.resume(save));
        QVERIFY(challenge.table().hands().isEmpty());
        QVERIFY(!challenge.table().addPlayer("Al"));
    }
};

WORDHALL_TEST(ResumeTest)
#include "resume_test.moc"
