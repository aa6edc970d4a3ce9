#include "game_samples.h"
#include "games/guess/guess_narrator.h"
#include "support/test_registry.h"

#include <QBuffer>
#include <QStringEncoder>

using namespace wordhall;
using namespace wordhall::testing;

class LevelGameTest : public QObject {
    Q_OBJECT

    using State = LevelGame::State;

    static void readInto(LevelGame& game, QString text)
    {
        QTextStream stream(&text);
        stream >> game;
    }

    static QString summaryOf(const LevelGame& game)
    {
        QString text;
        QTextStream stream(&text);
        stream << game;
        return text;
    }

    static void tryWrongly(LevelGame& game, int tries)
    {
        for (int count = 0; count < tries; ++count)
            game.tryWord(QString(game.round().letterCount(), QChar(u'V' + count)));
    }

    static void solveAndGoOn(LevelGame& game, int words = 1)
    {
        for (int count = 0; count < words; ++count) {
            game.tryWord(game.round().secret().word);
            game.nextWord();
        }
    }

    static QString shownOf(const GuessRound& round)
    {
        QString shown;
        for (int letter = 0; letter < round.letterCount(); ++letter)
            shown += round.isShown(letter) ? round.shownKey(letter) : u'-';
        return shown;
    }

    static QString everythingOf(const LevelGame& game)
    {
        return summaryOf(game) + shownOf(game.round()) + game.round().tries().join(u' ') +
               QString::number(int(game.state())) + QString::number(game.cumulativeScore());
    }

    static void moveAtRandom(LevelGame& game, Random random)
    {
        if (game.state() == State::WordEnded)
            game.nextWord();
        else if (const qsizetype roll = random.below(8); roll == 0)
            game.skipWord();
        else if (roll < 3)
            game.tryWord(game.round().secret().word);
        else
            game.tryWord(QString(game.round().letterCount(), QString("AEIOT").at(roll - 3)));
    }

private slots:
    void playsAPerfectGame()
    {
        LevelGame game({}, Random(1));
        readInto(game, "rhythms # garden # planet");
        game.start("Ada");
        const QStringList words{"planet", "planet", "garden", "garden", "rhythms"};
        const QList<int> shown{3, 2, 3, 2, 2};
        for (int word = 0; word < 20; ++word) {
            const int level = word / 4;
            QCOMPARE(game.level(), level + 1);
            QCOMPARE(game.round().secret().word, words.at(level));
            QCOMPARE(shownOf(game.round()).remove(u'-').size(), shown.at(level));
            QCOMPARE(game.round().isShown(0), shown.at(level) == 3);
            solveAndGoOn(game);
        }
        QCOMPARE(game.state(), State::Over);
        QCOMPARE(game.tryWord("rhythms"), TryOutcome::NotPlaying);
        QCOMPARE(summaryOf(game), "Player: Ada\nLevel reached: 5\nWords solved: 20\n"
                                  "Words missed: 0\nLevel 1: 200\nLevel 2: 400\nLevel 3: 600\n"
                                  "Level 4: 800\nLevel 5: 1000\nTotal: 3000\n");
    }

    void keepsTwoLettersHidden_data()
    {
        QTest::addColumn<QString>("word");
        QTest::addColumn<int>("ofThree");
        QTest::addColumn<int>("ofTwo");
        QTest::addColumn<int>("variants");
        QTest::newRow("1") << "a" << 0 << 0 << 1;
        QTest::newRow("2") << "ox" << 0 << 0 << 1;
        QTest::newRow("3") << "cat" << 1 << 1 << 3;
        QTest::newRow("4 and a hyphen") << "x-ray" << 2 << 2 << 6;
        QTest::newRow("5") << "house" << 3 << 2 << 12;
    }

    void keepsTwoLettersHidden()
    {
        QFETCH(QString, word);
        Random random(1);
        QSet<QString> variants;
        for (int count = 0; count < 100; ++count) {
            const QString three = shownOf(GuessRound({word}, Alphabet(), 3, true, random));
            const QString two = shownOf(GuessRound({word}, Alphabet(), 2, false, random));
            QTEST(int(three.size() - three.count(u'-')), "ofThree");
            QTEST(int(two.size() - two.count(u'-')), "ofTwo");
            QCOMPARE(three.startsWith(u'-'), three.size() <= 2);
            QVERIFY(two.startsWith(u'-'));
            variants << three << two;
        }
        QTEST(int(variants.size()), "variants");
    }

    void marksRepeatsCorrectly_data()
    {
        QTest::addColumn<QString>("secret");
        QTest::addColumn<QString>("tried");
        QTest::addColumn<QString>("marks");
        QTest::addColumn<QString>("shown");
        QTest::newRow("right place uses the copy") << "house"
                                                   << "EERIE"
                                                   << "....R"
                                                   << "----E";
        QTest::newRow("one copy, tried twice") << "abide"
                                               << "SPEED"
                                               << "..e.e"
                                               << "-----";
        QTest::newRow("two copies, tried thrice") << "speed"
                                                  << "EERIE"
                                                  << "ee..."
                                                  << "-----";
        QTest::newRow("one right, one elsewhere") << "letter"
                                                  << "TTTXXX"
                                                  << "e.R..."
                                                  << "--T---";
        QTest::newRow("accent and hyphen") << "ré-élu"
                                           << "EEULR"
                                           << "eReRe"
                                           << "-E-L-";
    }

    void marksRepeatsCorrectly()
    {
        QFETCH(QString, secret);
        QFETCH(QString, tried);
        Random random;
        GuessRound round({secret}, Alphabet(), 0, false, random);
        QCOMPARE(round.tryKeys(tried), TryOutcome::Wrong);
        QString marks;
        for (const LetterMark mark : round.marks(tried))
            marks += QLatin1Char("Re."[int(mark)]);
        QTEST(marks, "marks");
        round.tryKeys(QString(tried.size(), u'Z'));
        QTEST(shownOf(round), "shown");
    }

    void chargesNothingForAnInvalidTry()
    {
        LevelGame game(GuessWords(listOf("x-ray")), Random());
        QCOMPARE(game.solvedInLevel(), 0);
        game.start("  ");
        QCOMPARE(game.player(), "Player");
        QCOMPARE(game.tryWord(""), TryOutcome::WrongLength);
        QCOMPARE(game.tryWord("xrays"), TryOutcome::WrongLength);
        QCOMPARE(game.tryWord("r2d2"), TryOutcome::NotLetters);
        QCOMPARE(game.tryWord("qqqq"), TryOutcome::Wrong);
        QCOMPARE(game.tryWord("QQQQ"), TryOutcome::Repeated);
        QCOMPARE(game.tryWord(" X RAY "), TryOutcome::Solved);
        QCOMPARE(game.levelScore(), 40);
    }

    void scoresEachLevelSeparately()
    {
        LevelGame game(GuessWords(listOf("house")), Random());
        game.start("Ada");
        solveAndGoOn(game, 3);
        QCOMPARE(game.cumulativeScore(), 0);
        game.tryWord("house");
        QCOMPARE(game.cumulativeScore(), 200);
        game.nextWord();
        game.skipWord();
        QCOMPARE(game.levelScores(), (QList{200, 0}));
        game.nextWord();
        tryWrongly(game, 4);
        solveAndGoOn(game);
        QCOMPARE(game.levelScore(), 2 * 10);
        tryWrongly(game, 1);
        solveAndGoOn(game);
        tryWrongly(game, 5);
        QCOMPARE(game.state(), State::WordEnded);
        QCOMPARE(game.levelScore(), 20 + 80 - 20);
        QCOMPARE(game.cumulativeScore(), 200);
        game.stop();
        game.nextWord();
        QCOMPARE(game.cumulativeScore(), 280);
        QCOMPARE(summaryOf(game), "Player: Ada\nLevel reached: 2\nWords solved: 6\n"
                                  "Words missed: 2\nLevel 1: 200\nLevel 2: 80\nTotal: 280\n");
    }

    void readsAnyEncodingFromATextModeDevice_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString text =
            QChar(QChar::ByteOrderMark) + QString("hardest\r#\rmiddle\r#\rcafé\rtea\r");
        QTest::newRow("UTF-8 with CR") << text.toUtf8();
        QTest::newRow("Windows-1252") << text.mid(1).toLatin1();
        QTest::newRow("UTF-16") << QByteArray(QStringEncoder(QStringEncoder::Utf16LE)(text));
    }

    void readsAnyEncodingFromATextModeDevice()
    {
        QFETCH(QByteArray, bytes);
        QBuffer buffer(&bytes);
        QVERIFY(buffer.open(QIODevice::ReadOnly | QIODevice::Text));
        QTextStream stream(&buffer);
        LevelGame game;
        QCOMPARE((stream >> game).status(), QTextStream::Ok);
        const Deck& easy = game.words().deck(Difficulty::Easy);
        QCOMPARE(textsOf(easy.words(), easy.secrets()), (QStringList{"café", "tea"}));
    }

    void keepsItsWordsAfterABadFile()
    {
        LevelGame game;
        game.start("Ada");
        QCOMPARE(game.state(), State::NotStarted);
        readInto(game, "rhythms # garden # planet");
        for (QString text : {"one # two", "", "shit # shit # shit"}) {
            QTextStream stream(&text);
            QCOMPARE((stream >> game).status(), QTextStream::ReadCorruptData);
            QVERIFY(!game.lastRead());
        }
        QFile missing("no-such-file.txt");
        QVERIFY(!missing.open(QFile::ReadOnly));
        QTextStream stream(&missing);
        stream >> game;
        QCOMPARE(game.lastRead().problem().cause, missing.errorString());
        game.start("Ada");
        QCOMPARE(game.round().secret().word, "planet");
    }

    void hasThreeSeparateBuiltInParts_data() { addBuiltInLanguageRows(); }

    void hasThreeSeparateBuiltInParts()
    {
        QFETCH(QString, language);
        const GuessWords words(dictionary(language));
        QStringList all;
        for (const Difficulty difficulty : levelDifficulties) {
            QVERIFY(words.deck(difficulty).secrets().size() >= 200);
            all += textsOf(words.words(), words.deck(difficulty).secrets());
        }
        QCOMPARE(all.removeDuplicates(), 0);
        QCOMPARE(words.keyboard(), lettersOfLanguage(language));
    }

    void narratesTheWholeGame()
    {
        LevelGame game(GuessWords(WordRepository::fromList({{{"cat", "a pet"}}})), Random());
        const GuessNarrator narrator(game);
        QString told;
        connect(&narrator, &GuessNarrator::said,
                [&told](const QString& text) { told += text + u'\n'; });
        game.start("%1 <b>");
        game.tryWord("xta");
        game.tryWord("cot");
        game.skipWord();
        game.stop();
        qsizetype at = 0;
        for (const char* expected :
             {"Guess the Word, %1 <b>!", "Level 1 of 5", "\nWord: c--\n", "Your try: xta",
              "Elsewhere in the word: T, A. Not in the word: X.", "Tries left: 3.\nWord: c-t\n",
              "The word was CAT.", "Meaning: a pet", "\nLevel 1: 0\nTotal: 0\n"}) {
            at = told.indexOf(expected, at);
            QVERIFY2(at >= 0, expected);
        }
    }

    void resumesAtEveryMove()
    {
        const GuessWords words(
            listOf("cat,tea,x-ray,house,letter,ice cream,éclair,notation,potato"));
        LevelGame game(words, Random(3));
        game.start("Ada");
        for (Random moves(1); game.state() != State::Over; moves.next()) {
            LevelGame resumed(game.words(), Random(99));
            resumed.setPlayer("Ada");
            QVERIFY(resumed.restore(savedState(game)));
            QVERIFY(!resumed.restore({}));
            QCOMPARE(everythingOf(resumed), everythingOf(game));
            moveAtRandom(game, moves);
            moveAtRandom(resumed, moves);
            QCOMPARE(resumed.toJson(), game.toJson());
        }
        LevelGame finished(words, Random());
        finished.setPlayer("Ada");
        QVERIFY(finished.restore(savedState(game)));
        QCOMPARE(everythingOf(finished), everythingOf(game));
    }
};

WORDHALL_TEST(LevelGameTest)
#include "level_game_test.moc"
