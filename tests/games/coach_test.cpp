#include "game_samples.h"
#include "games/guess/guess_coach.h"
#include "games/hangman/hangman_lesson.h"
#include "games/hangman/hangman_model.h"
#include "support/test_registry.h"

using namespace wordhall;
using namespace wordhall::testing;

class CoachTest : public QObject {
    Q_OBJECT

    /// Latin has no dictionary here, so the coach knows these words and no others.
    static WordRepository only(const QString& words)
    {
        WordList list{.language = "la"};
        for (const QString& word : words.split(u' '))
            list.entries.append({word});
        return WordRepository::fromList(list);
    }

    static Vocabulary vocabularyOf(const WordRepository& words)
    {
        return Vocabulary(words, words.secrets(Tier::Everyday));
    }

    static QString plain(QString text) { return text.remove(QChar(QChar::Nbsp)); }

    /// The first word of the list is the secret. A move of several letters tries the word.
    static Coaching afterHangman(const WordRepository& words, const QString& moves)
    {
        HangmanModel game(deckOf(words), Random(), HangmanRules::of(HangmanMode::Daily));
        game.restore({{"round", HangmanRound(words.entry(0), words.alphabet()).toJson()}});
        for (const QString& move : moves.split(u' ')) {
            if (move.size() == 1)
                game.guess(move);
            else
                game.tryWord(move);
        }
        return coachingFor(game);
    }

    static int computerWins(ComputerStrength strength, const QStringList& secrets)
    {
        const Vocabulary vocabulary(dictionary());
        Random random(3);
        int wins = 0;
        for (const QString& secret : secrets) {
            HangmanRound round({secret}, Alphabet());
            while (!round.isOver()) {
                const QString move = thinkAbout(round.view(), vocabulary, lettersOfLanguage(u"en"),
                                                strength, random.fork())
                                         .move;
                if ((move.size() > 1 ? round.tryWord(move) : round.guess(move.at(0))) >
                    GuessOutcome::Miss)
                    return -1;
            }
            wins += round.isSolved() ? 1 : 0;
        }
        return wins;
    }

private slots:
    void advises_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("tried");
        QTest::addColumn<int>("fitting");
        QTest::addColumn<QChar>("best");
        const auto row = [](const char* tag, const char* pattern, const char* tried, int fitting,
                            char best) {
            QTest::newRow(tag) << pattern << tried << fitting << QChar(best);
        };
        row("opening", "___", "", 5, 'T');
        row("a miss rules words out", "___", "T", 1, 'D');
        row("a hit shows every copy", "__T", "T", 3, 'A');
        row("separator", "_-_", "", 1, 'X');
        row("nothing fits", "Z__", "ZT", 0, 'A');
    }

    void advises()
    {
        QFETCH(QString, pattern);
        QFETCH(QString, tried);
        const HangmanCoach coach(vocabularyOf(only("cat bat cut tot dog x-y cats")),
                                 lettersOfLanguage(u"en"));
        const Advice advice = coach.advise({pattern, tried});
        QTEST(advice.fittingWords, "fitting");
        QTEST(advice.best().key, "best");
    }

    void teachesHangman_data()
    {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("lesson");
        const auto row = [](const char* moves, const char* lesson) {
            QTest::newRow(moves) << moves << lesson;
        };
        row("T Z A C",
            "At __T, no word that fitted had Z in it, while the letter A had a chance of 75%.");
        row("O C A T",
            "With no letter shown, the letter O had a chance of only 20%, against 80% for T.");
        row("T BAT CAT",
            "At __T, the letter A had a chance of 75%, which was safer than trying BAT.");
        row("C A T", "The letter C mattered most: it cut the words that fitted from 5 to 2.");
    }

    void teachesHangman()
    {
        QFETCH(QString, moves);
        QTEST(plain(afterHangman(only("cat bat hat cut dog"), moves).lesson), "lesson");
    }

    void saysWhichWordsItCountsAndNamesTheRivals()
    {
        const Coaching coaching = afterHangman(listOf("flight"), "L I G H T Z F");
        QVERIFY(coaching.counted.contains("familiar words"));
        QVERIFY(plain(coaching.candidates).startsWith("Words that fitted _LIGHT: "));
        for (const char* word : {"FLIGHT", "SLIGHT", "PLIGHT"}) {
            QVERIFY2(coaching.candidates.contains(word), word);
            QVERIFY2(coaching.steps.last().text.contains(word), word);
        }
        QVERIFY(!coaching.steps.first().text.contains(u':'));
    }

    void parIsOneMoreThanTheCoachNeeds()
    {
        HangmanModel game(deckOf(only("cat")), Random(), HangmanRules::of(HangmanMode::Classic));
        game.start();
        QCOMPARE(parOf(game), 1);
        const WordRepository words = only("bat cat");
        const Vocabulary vocabulary(words, words.secrets(Tier::Everyday));
        QCOMPARE(parOf(GuessRound({"bat"}, words.alphabet()), vocabulary) +
                     parOf(GuessRound({"cat"}, words.alphabet()), vocabulary),
                 2 + 3);
    }

    void teachesGuessTheWord_data()
    {
        QTest::addColumn<QString>("tries");
        QTest::addColumn<QString>("lesson");
        const auto row = [](const char* tries, const char* lesson) {
            QTest::newRow(tries) << tries << lesson;
        };
        row("TIDE", "TIDE was a fine pick from the 5 word(s) that fitted.");
        row("TILE TIME TIDE", "TILE mattered most: it cut the words that fitted from 5 to 2.");
        row("ZZZZ TIDE", "ZZZZ could not be right, because it does not fit TI__.");
        row("TINT TINY TIDE",
            "TINY could not be right, as earlier marks had shown: There is no N.");
        row("TINT", "When you skipped, 3 word(s) fitted TI__, so it was worth a try.");
    }

    void teachesGuessTheWord()
    {
        QFETCH(QString, tries);
        GuessRound round({"tide"}, Alphabet(), {0, 1});
        for (const QString& keys : tries.split(u' '))
            round.tryKeys(keys);
        round.skip();
        const Coaching coaching =
            coachingFor(round, vocabularyOf(only("tide tile time tint tiny ride")));
        QTEST(plain(coaching.lesson), "lesson");
        QVERIFY(coaching.candidates.contains("TIDE"));
        QVERIFY(!coaching.candidates.contains("RIDE"));
    }

    void winsNearlyEveryEverydayWord()
    {
        const QStringList secrets = textsOf(dictionary(), dictionary().secrets(Tier::Everyday));
        const HangmanCoach coach(vocabularyOf(only(secrets.join(u' '))), lettersOfLanguage(u"en"));
        qsizetype wins = 0;
        for (const QString& secret : secrets) {
            HangmanRound round({secret}, Alphabet());
            while (!round.isOver())
                QVERIFY(round.guess(coach.advise(round.view()).best().key) <= GuessOutcome::Miss);
            wins += round.isSolved() ? 1 : 0;
        }
        qInfo() << "The coach wins" << wins << "of" << secrets.size();
        QVERIFY(100 * wins >= 95 * secrets.size());
    }

    void eachStrengthWinsMoreThanTheOneBelow()
    {
        const WordRepository words = dictionary();
        QList<WordId> ids = words.secrets(Tier::Everyday);
        Random(1).shuffle(ids);
        const QStringList secrets = textsOf(words, ids.first(40));
        const int gentle = computerWins(ComputerStrength::Gentle, secrets);
        const int clever = computerWins(ComputerStrength::Clever, secrets);
        const int expert = computerWins(ComputerStrength::Expert, secrets);
        qInfo() << "Of 40 words the three strengths win" << gentle << clever << expert;
        QVERIFY(gentle >= 4);
        QVERIFY(clever > gentle);
        QVERIFY(expert > clever);
    }

    void neverVolunteersAnAdultWord()
    {
        const WordRepository words = dictionary();
        const Vocabulary vocabulary(words);
        int checked = 0;
        for (const WordId id : words.allWords()) {
            if (!words.withholds(id) || words.word(id).size() != 7 || ++checked > 4)
                continue;
            const QString keys = words.word(id).toUpper();
            HangmanRound round(words.entry(id), words.alphabet());
            while (!round.isOver()) {
                const ComputerThought thought =
                    thinkAbout(round.view(), vocabulary, lettersOfLanguage(u"en"),
                               ComputerStrength::Expert, Random());
                QVERIFY(!thought.advice.shortlist.words.contains(keys));
                QCOMPARE(thought.move.size(), 1);
                round.guess(thought.move.at(0));
            }
        }
        QVERIFY(checked > 0);
    }
};

WORDHALL_TEST(CoachTest)
#include "coach_test.moc"
