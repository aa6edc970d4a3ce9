#include "support/test_registry.h"
#include "terminal.h"

#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

class PlayTest : public QObject {
    Q_OBJECT

    const QRegularExpression m_guessPrompt{"Enter next guess: \\z"};
    const QRegularExpression m_wordPrompt{"Word: \\S+\n\\z"};
    std::unique_ptr<Terminal> m_terminal;

    static QByteArray perfectTries(int words)
    {
        QByteArray input;
        for (int word = 0; word < words; ++word)
            input += word < 8 ? "planet\ny\n" : word < 16 ? "harbour\ny\n" : "labyrinth\ny\n";
        return input;
    }

private slots:
    void init()
    {
        m_terminal = std::make_unique<Terminal>();
        m_terminal->write("house.txt", "house\ta home\n");
        m_terminal->write("parts.txt", "labyrinth\n#\nharbour\n#\nplanet\n");
        m_terminal->write("few.txt", "at\ntea\neat\nate\nzoo\n");
    }

    void hangmanPlaysAWholeGame()
    {
        const Finished game = m_terminal->run(
            "hangman --words house.txt",
            "L\nb\r\nS\nD\nd\n1\n\nab\nh\no\nu\ne\na\nb\nc\nd\nf\ng\ni\n<b>Al</b> %1\nh\n");
        QCOMPARE(game.status, 0);
        VERIFY_HOLDS(game.out, "Hidden Word: _ _ _ S _\nIncorrect Guesses: B, L\nGuesses Left: 5\n"
                               "Score: 10\nEnter next guess: D\nSorry, there were no D's\n");
        QCOMPARE(game.out.count("Incorrect Guesses: B, D, L\nGuesses Left: 4\nScore: 10\n"), 5);
        VERIFY_HOLDS(game.out, "Meaning: a home\n\nHidden Word: _ _ _ _ _\nIncorrect Guesses: \n"
                               "Guesses Left: 7\nScore: 270\n");
        VERIFY_HOLDS(game.out, "The word was HOUSE.\nMeaning: a home\nFinal Score: 270\n");
        VERIFY_HOLDS(game.out, "1. <b>Al</b> %1    270  ");
        VERIFY_HOLDS(m_terminal->run("scores").out, "Hangman, house.txt\n1. <b>Al</b> %1    270  ");
        QCOMPARE(m_terminal->scores(), QStringList{"hangman file:house.txt <b>Al</b> %1 270"});
        VERIFY_HOLDS(m_terminal->run("scores --json").out,
                     QRegularExpression(R"("date":"\d{4}-\d\d-\d\d")"));
    }

    void endOfInputKeepsTheScore()
    {
        QCOMPARE(m_terminal->run("hangman --words house.txt").status, 0);
        QCOMPARE(m_terminal->run("scores --json").out, "{\"tables\":[]}\n");
        QCOMPARE(m_terminal->run("hangman --words house.txt", "h\no").status, 0);
        QCOMPARE(m_terminal->run("guess --words parts.txt", "Al\nplanet\ny\nplanes").status, 0);
        QCOMPARE(m_terminal->scores(),
                 (QStringList{"hangman file:house.txt Player 20", "guess file:parts.txt Al 50"}));
        QCOMPARE(m_terminal->run("hangman --continue").status, 1);
    }

    void accentsFollowTheLanguageAndStrictness()
    {
        m_terminal->write("mère.txt", "mère\n");
        const QString command = "hangman --words mère.txt --language fr";
        VERIFY_HOLDS(m_terminal->run(command, "e\n").out, "Hidden Word: _ È _ E\n");
        VERIFY_HOLDS(m_terminal->run(command + " --strict", "e\n").out, "Hidden Word: _ _ _ E\n");
    }

    void seedGivesTheSameGame_data()
    {
        QTest::addColumn<QString>("command");
        for (const char* command : {"hangman", "hangman --tier tricky --language de", "guess",
                                    "tiles --players A,B --language es"})
            QTest::newRow(command) << command;
    }

    void seedGivesTheSameGame()
    {
        QFETCH(QString, command);
        const auto play = [&](const char* seed) {
            return Terminal().run(command + " --seed " + seed, "e\n/skip\ny\n/skip\n").out;
        };
        const QRegularExpression date("\\d{4}-\\d\\d-\\d\\d");
        const QString game = play("-7").remove(date);
        QCOMPARE(play("-7").remove(date), game);
        QVERIFY(play("8").remove(date) != game || play("9").remove(date) != game);
    }

    void hangmanContinuesAfterAKill()
    {
        const auto killed = m_terminal->start("hangman --words house.txt");
        for (const char* input : {"", "z\n", "s\n"})
            killed->say(input, m_guessPrompt);
        killed->kill();
        QVERIFY(QFile::remove(m_terminal->path("house.txt")));
        const Finished game = m_terminal->run("hangman --continue", "h\n");
        VERIFY_HOLDS(game.out, "_ _ _ S _\nIncorrect Guesses: Z\nGuesses Left: 6\nScore: 10\n");
        QCOMPARE(m_terminal->scores(), QStringList{"hangman file:house.txt Player 20"});
    }

    void twoCopiesKeepBothScores()
    {
        const auto one = m_terminal->start("hangman --words house.txt");
        for (const char* input : {"", "h\n"})
            one->say(input, m_guessPrompt);
        m_terminal->run("hangman --words house.txt", "h\no\n");
        one->finish("o\nu\n");
        QCOMPARE(m_terminal->scores(), (QStringList{"hangman file:house.txt Player 30",
                                                    "hangman file:house.txt Player 20"}));
    }

    void perfectGuessGameIsAppendedToTheOutput()
    {
        m_terminal->write("out.txt", "earlier\n");
        const Finished game =
            m_terminal->run("guess --words parts.txt --out out.txt", "Zoë\n" + perfectTries(20));
        QCOMPARE(game.status, 0);
        VERIFY_HOLDS(game.out, QRegularExpression("\nWord: p[-a-z]{5}\n"));
        VERIFY_HOLDS(game.out, "Player: Zoë\nLevel reached: 5\nWords solved: 20\nWords missed: 0\n"
                               "Level 1: 200\nLevel 2: 400\nLevel 3: 600\nLevel 4: 800\n"
                               "Level 5: 1000\nTotal: 3000\n");
        QCOMPARE(QString::fromUtf8(m_terminal->read("out.txt")).remove(u'\r'),
                 "earlier\n" + game.out);
    }

    void guessAsksAgainAndStopsOnNo()
    {
        const Finished game =
            m_terminal->run("guess --words parts.txt",
                            "\ncat\n123456\nplanes\nPLANET\nmaybe\nY\n/skip\nn\nplanet\n");
        VERIFY_HOLDS(game.out, "Please answer y or n.");
        VERIFY_HOLDS(game.out, "Player: Player\nLevel reached: 1\nWords solved: 1\n"
                               "Words missed: 1\nLevel 1: 30\nTotal: 30\n");
        VERIFY_HOLDS(m_terminal->read("Δοκιμή é/guess-the-word.txt"), "Total: 30");
    }

    void guessFlushesItsOutputAndContinuesAfterAKill()
    {
        const auto killed = m_terminal->start("guess --words parts.txt --out out.txt");
        const QString shown = killed->say("Al\n" + perfectTries(9) + "harmony\n",
                                          QRegularExpression("Tries left: 4.\nWord: \\S+\n\\z"));
        killed->kill();
        QCOMPARE(QString::fromUtf8(m_terminal->read("out.txt")).remove(u'\r'), shown);
        QVERIFY(QFile::remove(m_terminal->path("parts.txt")));
        const Finished game = m_terminal->run("guess --continue", "harmony\nharbour\nn\n");
        VERIFY_HOLDS(game.out, "Level 3 of 5: medium words\nLetters: 7. Tries left: 4.\n" +
                                   m_wordPrompt.match(shown).captured());
        VERIFY_HOLDS(game.out, "Level 3: 270\nTotal: 870\n");
    }

    void tilesNamesTheWinnerAndKeepsATally()
    {
        const QString command = "tiles --words few.txt --players A,B,C --sit-out b --hands ";
        const Finished game = m_terminal->run(command + "ZOO,tea --games 2");
        VERIFY_HOLDS(game.out, "Player 1's hand: ZOO\nWord Scores and Words\n1: zoo - 12 points\n");
        VERIFY_HOLDS(game.out, "Player 3's hand: TEA\nWord Scores and Words\n1: tea - 3 points\n"
                               "2: eat - 3 points\n3: ate - 3 points\n4: at - 2 points\n");
        QCOMPARE(game.out.count("Congratulations, C!"), 2);
        VERIFY_HOLDS(game.out, "A: won 0, tied 0\nB: won 0, tied 0\nC: won 2, tied 0\n");
        QCOMPARE(m_terminal->run(command + "ZOO,AT --json").json().value("games"),
                 QJsonValue(QJsonDocument::fromJson(R"([{"winners": ["A", "C"], "players": [
                     {"name": "A", "hand": "ZOO", "hidden": 0, "words": [{"word": "zoo", "score": 12}]},
                     {"name": "C", "hand": "AT", "hidden": 0, "words": [{"word": "at", "score": 2}]}]}])")
                                .array()));
        QCOMPARE(m_terminal->scores(), QStringList());
    }

    void tilesDealsFromTheGivenBag()
    {
        m_terminal->write("tiles.txt", "\xEF\xBB\xBF"
                                       "A, 8\nT, 8\n");
        const QJsonArray games = m_terminal
                                     ->run("tiles --words few.txt --tiles tiles.txt --players A,B "
                                           "--games 4 --seed 1 --json")
                                     .json()
                                     .value("games")
                                     .toArray();
        QCOMPARE(games.size(), 4);
        for (const QJsonValue game : games) {
            const QString dealt =
                game["players"][0]["hand"].toString() + game["players"][1]["hand"].toString();
            QCOMPARE((QList{dealt.count(u'A'), dealt.count(u'T')}), (QList<qsizetype>{8, 8}));
        }
        QCOMPARE(m_terminal->scores().size(), 5);
    }

    void newComputerRestoresTwice()
    {
        m_terminal->run("hangman --words house.txt", "h\n");
        QCOMPARE(m_terminal->run("backup all.json").status, 0);
        const Terminal other;
        other.write("all.json", m_terminal->read("all.json"));
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(other.run("restore all.json").status, 0);
            QCOMPARE(other.scores(), QStringList{"hangman file:house.txt Player 10"});
        }
    }

    void playGoesOnWhereNothingCanBeStored()
    {
        m_terminal->write("Δοκιμή é", "a file in the folder's place");
        const Finished game = m_terminal->run("hangman --words house.txt", "h\n");
        QCOMPARE(game.status, 0);
        VERIFY_HOLDS(game.out, "1. Player     10");
        VERIFY_HOLDS(game.err, "cannot save");
    }
};

WORDHALL_TEST(PlayTest)
#include "play_test.moc"
