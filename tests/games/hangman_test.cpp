#include "game_samples.h"
#include "games/hangman/daily_word.h"
#include "games/hangman/hangman_model.h"
#include "support/test_registry.h"

#include <QSignalSpy>

using namespace wordhall;
using namespace wordhall::testing;

class HangmanTest : public QObject {
    Q_OBJECT

    using State = HangmanModel::State;

    static void guessEach(HangmanModel& game, const QString& letters)
    {
        for (const QChar letter : letters)
            game.guess(letter);
    }

    /// "___S_ BL 5 10": the word, the wrong guesses, the guesses left and the score.
    static QString screenOf(const HangmanModel& game)
    {
        QString word;
        for (const Place& place : game.round().places())
            word += game.round().isShown(place) ? place.glyph : "_";
        return QStringLiteral("%1 %2 %3 %4")
            .arg(word, game.wrongGuesses())
            .arg(game.guessesLeft())
            .arg(game.score());
    }

    static QString everythingOf(const HangmanModel& game)
    {
        QString text = screenOf(game) + game.clue() + game.keyboard();
        for (const int number :
             {int(game.state()), game.wordNumber(), game.scoreOf(0), game.scoreOf(1),
              int(game.canTakeClue()), int(game.canRevealLetter())})
            text += u' ' + QString::number(number);
        return text;
    }

    static void moveAtRandom(HangmanModel& game, Random random)
    {
        if (game.state() == State::AwaitingSecret)
            game.setSecret(game.isComputersTurn()
                               ? QStringList{"thorns", "thorn", "horns"}.at(game.wordNumber() / 2)
                               : "Þorn-tree",
                           true);
        else if (game.state() == State::WordEnded)
            game.nextWord();
        else if (const qsizetype roll = random.below(12); roll == 0)
            game.takeClue();
        else if (roll == 1)
            game.revealLetter();
        else if (roll == 2)
            game.tryWord(random.below(2) == 0 ? "north" : "thorns");
        else
            game.guess(QString("ÞORNTEHUSAZQXJ1").at(random.below(15)));
    }

private slots:
    void playsAWord_data()
    {
        QTest::addColumn<WordRepository>("words");
        QTest::addColumn<QString>("guesses");
        QTest::addColumn<QString>("screen");
        const auto row = [](const char* tag, const WordRepository& words, const char* guesses,
                            const char* screen) {
            QTest::newRow(tag) << words << guesses << screen;
        };
        const WordRepository house = listOf("house");
        row("one place", listOf("letter"), "R", "_____R  7 10");
        row("two places", listOf("letter"), "t", "__TT__  7 20");
        row("worked example", house, "LBS", "___S_ BL 5 10");
        row("worked example, then D", house, "LBSD", "___S_ BDL 4 10");
        row("solved", house, "HOUSE", "HOUSE  7 360");
        row("solved on the last guess", house, "ABCDFGHOUSE", "HOUSE ABCDFG 1 180");
        row("repeats", house, "ZzZZZSs", "___S_ Z 6 10");
        row("stray keys", house,
            "\x1b"
            "1?\x12 -Ж",
            "_____  7 0");
        row("keys after a loss", house, "ABCDFGIJHOUSE", "_____ ABCDFGI 0 0");
        row("keys after a win", house, "HOUSEXYZ", "HOUSE  7 360");
        row("hyphen", listOf("x-ray"), "", "_-___  7 0");
        row("separators score nothing", listOf("o'a b-c,o'a b-c"), "OABC", "O'A B-C  7 350");
        row("accents", listOf("mère", "fr"), "E", "_È_E  7 20");
        row("accented guess", listOf("mère", "fr"), "ée", "_È_E  7 20");
        row("strict", listOf("mère", "fr", {.spelling = Spelling::Strict}), "E", "___E  7 10");
        row("own letter", listOf("año", "es"), "N", "___ N 6 0");
        row("own order", listOf("uva", "es"), "OñN", "___ NÑO 4 0");
        row("umlaut and ß", listOf("füße", "de"), "Uß", "__SS_ U 6 20");
        row("dotless i", listOf("kişi", "tr"), "Ii", "_İ_İ I 6 20");
        row("final sigma", listOf("σοφός", "el"), "ςο", "ΣΟ_ΌΣ  7 40");
        row("Cyrillic", listOf("йод", "ru"), "иД", "__Д И 6 10");
    }

    void playsAWord()
    {
        QFETCH(WordRepository, words);
        QFETCH(QString, guesses);
        HangmanModel game(deckOf(words), Random());
        game.start();
        guessEach(game, guesses);
        QTEST(screenOf(game), "screen");
    }

    void goesOnUntilAWordIsLost()
    {
        HangmanModel game(deckOf(listOf("house")), Random());
        const QSignalSpy ended(&game, &HangmanModel::gameEnded);
        game.start();
        QCOMPARE(game.guess("ho"), GuessOutcome::NotALetter);
        QCOMPARE(game.guess("z"), GuessOutcome::Miss);
        QCOMPARE(game.guess("Z"), GuessOutcome::Repeated);
        guessEach(game, "HOUSE");
        QCOMPARE(game.state(), State::WordEnded);
        game.nextWord();
        QCOMPARE(screenOf(game), "_____  7 330");
        guessEach(game, "SABCDFGI");
        QCOMPARE(game.state(), State::Over);

        const QSignalSpy changed(&game, &HangmanModel::changed);
        QCOMPARE(game.guess("H"), GuessOutcome::NotPlaying);
        game.nextWord();
        game.stop();
        QCOMPARE(game.score(), 340);
        QCOMPARE(changed.size(), 0);
        QCOMPARE(ended.size(), 1);
    }

    void chargesForPracticeHints()
    {
        const WordRepository words = WordRepository::fromList({{{"house", "A house to live in"}}});
        HangmanModel classic(deckOf(words), Random());
        classic.start();
        QVERIFY(!classic.canTakeClue() && !classic.canRevealLetter());

        HangmanModel game(deckOf(words), Random(), HangmanRules::of(HangmanMode::Practice));
        game.start();
        QCOMPARE(game.clue(), "");
        game.takeClue();
        QCOMPARE(game.clue(), "A … to live in");
        for (int hint = 0; hint < 4; ++hint)
            game.revealLetter();
        QCOMPARE(screenOf(game), "HOU__  7 0");
        guessEach(game, "SE");
        QCOMPARE(game.score(), 20 + 310 - 30 - 3 * 20);
        game.nextWord();
        guessEach(game, "HOUS");
        QVERIFY(!game.canRevealLetter());
    }

    void endsAtItsWordLimit_data()
    {
        QTest::addColumn<HangmanMode>("mode");
        QTest::addColumn<int>("words");
        QTest::newRow("classic") << HangmanMode::Classic << 1;
        QTest::newRow("practice") << HangmanMode::Practice << 1;
        QTest::newRow("daily") << HangmanMode::Daily << 1;
        QTest::newRow("two players") << HangmanMode::TwoPlayers << 6;
        QTest::newRow("computer") << HangmanMode::Computer << 6;
    }

    void endsAtItsWordLimit()
    {
        QFETCH(HangmanMode, mode);
        HangmanModel game(deckOf(listOf("house")), Random(), HangmanRules::of(mode));
        for (game.start(); game.state() != State::Over; game.nextWord()) {
            game.setSecret(QStringList{"house", "mouse", "horse"}.at(game.wordNumber() / 2 % 3),
                           true);
            guessEach(game, "ABCDFGI");
        }
        QTEST(game.wordNumber(), "words");
    }

    void practisesAShortListWholeAndTenWordsOfALongOne()
    {
        const WordRepository words = *WordRepository::builtIn();
        for (const auto& [listed, played] : {std::pair{15, 15}, {40, 40}, {41, 10}}) {
            const Deck deck(words, words.secrets(Tier::Everyday).first(listed));
            QCOMPARE(
                HangmanModel(deck, Random(), HangmanRules::of(HangmanMode::Practice)).wordLimit(),
                played);
        }
    }

    void twoPlayersSetWordsInTurn()
    {
        using Outcome = HangmanModel::SecretOutcome;
        HangmanModel game(deckOf(listOf("house")), Random(),
                          HangmanRules::of(HangmanMode::TwoPlayers));
        game.start();
        QCOMPARE(game.guess("A"), GuessOutcome::NotPlaying);
        for (const char* typed : {"", "a", "R2D2", "--"})
            QCOMPARE(game.setSecret(typed, true), Outcome::NotAWord);
        QCOMPARE(game.setSecret("SHIT", true), Outcome::Blocked);
        QCOMPARE(game.setSecret(" Кот ", true), Outcome::Accepted);
        QCOMPARE(game.setSecret("dog", true), Outcome::NotAwaited);
        guessEach(game, "кот");
        game.nextWord();
        QCOMPARE(game.setSecret("SHIT", false), Outcome::Accepted);
        guessEach(game, "S");
        QCOMPARE(game.scoreOf(0), 10);
        QCOMPARE(game.scoreOf(1), 340);
    }

    void theComputerTakesOnlyWordsAndAPersonIsWarned()
    {
        using Outcome = HangmanModel::SecretOutcome;
        HangmanModel computer(deckOf(listOf("house")), Random(),
                              HangmanRules::of(HangmanMode::Computer));
        computer.start();
        QCOMPARE(computer.setSecret("zzqx", true), Outcome::Unknown);
        QCOMPARE(computer.state(), State::AwaitingSecret);
        QCOMPARE(computer.setSecret("Jazz", true), Outcome::Accepted);
        HangmanModel people(deckOf(listOf("house")), Random(),
                            HangmanRules::of(HangmanMode::TwoPlayers));
        people.start();
        QCOMPARE(people.checkSecret("zzqx", true), Outcome::Unknown);
        QCOMPARE(people.setSecret("zzqx", true), Outcome::Accepted);
    }

    void aWholeWordMayBeTriedOutsideClassic()
    {
        HangmanModel classic(deckOf(listOf("x-ray")), Random());
        classic.start();
        QCOMPARE(classic.tryWord("xray"), GuessOutcome::NotPlaying);
        HangmanModel game(deckOf(listOf("x-ray")), Random(),
                          HangmanRules::of(HangmanMode::Practice));
        game.start();
        game.guess("A");
        QCOMPARE(game.tryWord("tray"), GuessOutcome::Miss);
        QCOMPARE(game.tryWord("TRAY"), GuessOutcome::Repeated);
        QCOMPARE(game.tryWord("trays"), GuessOutcome::WrongLength);
        QCOMPARE(game.tryWord("r2d2"), GuessOutcome::NotALetter);
        QCOMPARE(game.guessesLeft(), 6);
        QCOMPARE(game.tryWord("X ray"), GuessOutcome::Hit);
        QCOMPARE(game.score(), 40 + 100 + 6 * 30);
        QCOMPARE(game.round().shareMarks(), "🟩✖️⭐");
        QCOMPARE(game.playedWords(), (QList<PlayedWord>{{{"x-ray"}, true, 1}}));
    }

    void aFreeClueIsOnShowAndCostsNothing()
    {
        HangmanModel game(deckOf(WordRepository::fromList({{{"cat", "a pet"}}})), Random(),
                          HangmanRules::of(HangmanMode::Practice));
        game.start();
        game.setFreeClues(true);
        QCOMPARE(game.clue(), "a pet");
        game.takeClue();
        guessEach(game, "CAT");
        QCOMPARE(game.score(), 340);
    }

    void resumesAtEveryMove_data() { endsAtItsWordLimit_data(); }

    void resumesAtEveryMove()
    {
        QFETCH(HangmanMode, mode);
        const Deck deck = deckOf(listOf("house,north,tea-rose,unrest,sea horse"));
        for (quint64 seed = 0; seed < 5; ++seed) {
            HangmanModel game(deck, Random(seed), HangmanRules::of(mode));
            game.start();
            for (Random moves(seed); game.state() != State::Over; moves.next()) {
                HangmanModel resumed(game.deck(), Random(99), HangmanRules::of(mode));
                QVERIFY(resumed.restore(savedState(game)));
                QCOMPARE(everythingOf(resumed), everythingOf(game));
                moveAtRandom(game, moves);
                moveAtRandom(resumed, moves);
                QCOMPARE(resumed.toJson(), game.toJson());
            }
            HangmanModel finished(deck, Random(), HangmanRules::of(mode));
            QVERIFY(finished.restore(savedState(game)));
            QCOMPARE(everythingOf(finished), everythingOf(game));
        }
    }

    void refusesAnImpossibleSave()
    {
        HangmanModel game(deckOf(listOf("house")), Random());
        game.start();
        game.guess("Z");
        QVERIFY(!game.restore({}));
        for (const char* tried : {"ZZ", "ABCDFGIJ", "1"}) {
            const QJsonObject round{{"secret", QJsonObject{{"word", "house"}}}, {"tried", tried}};
            QVERIFY(!game.restore({{"round", round}}));
        }
        QCOMPARE(screenOf(game), "_____ Z 6 0");
    }

    void givesEachDayItsOwnEverydayWord()
    {
        const WordRepository words = dictionary();
        const QDate first(2026, 1, 1);
        QSet<WordId> year;
        for (int day = 0; day < 365; ++day)
            year.insert(dailyWord(*words.lexicon(), first.addDays(day)));
        QCOMPARE(year.size(), 365);
        QVERIFY(year.contains(dailyWord(*words.lexicon(), first)));
        for (const WordId id : year) {
            QCOMPARE(words.lexicon()->role(id), WordRole::EverydaySecret);
            QVERIFY(words.lexicon()->word(id).size() >= 5);
        }
    }

    void sharesADailyResultWithoutTheWord()
    {
        const auto share = [](const QString& word, const QString& guesses) {
            HangmanModel game(deckOf(listOf(word)), Random(), HangmanRules::of(HangmanMode::Daily));
            game.start();
            guessEach(game, guesses);
            return game.round().shareMarks();
        };
        QCOMPARE(share("cat", "CXAT"), share("banana", "BZAN"));
        QCOMPARE(share("cat", "CXAT"), "🟩✖️🟩🟩");
    }
};

WORDHALL_TEST(HangmanTest)
#include "hangman_test.moc"
