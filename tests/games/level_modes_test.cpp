#include "game_samples.h"
#include "games/guess/daily_guess.h"
#include "games/guess/guess_narrator.h"
#include "games/hangman/daily_word.h"
#include "support/test_registry.h"

#include <array>

using namespace wordhall;
using namespace wordhall::testing;

class LevelModesTest : public QObject {
    Q_OBJECT

    using State = LevelGame::State;

    static std::unique_ptr<LevelGame> gameOn(const QString& word, const GuessRules& rules = {})
    {
        auto game = std::make_unique<LevelGame>(GuessWords(listOf(word)), Random(), rules);
        game->start("Ann");
        return game;
    }

    static QString answerTo(LevelGame& game, const QString& typed)
    {
        const TryOutcome outcome = game.tryWord(typed);
        return GuessNarrator(game).feedback(outcome, typed);
    }

private slots:
    void countsRepeatsInItsFeedback()
    {
        QCOMPARE(answerTo(*gameOn("tide"), "tint"),
                 "In the right place: T, I. Not in the word: N. There is no second T.");
        QCOMPARE(answerTo(*gameOn("level"), "eeeee"),
                 "In the right place: E, E. E is there only 2 times.");
        QCOMPARE(answerTo(*gameOn("tide"), "zzzz"), "Not in the word: Z.");
    }

    void tellsTheRealCostOfAMiss()
    {
        const auto game = gameOn("tide");
        game->skipWord();
        QCOMPARE(GuessNarrator(*game).wordResult(), "The word was TIDE. That costs no points.");
        for (int word = 0; word < LevelGame::wordsPerLevel; ++word) {
            game->nextWord();
            game->tryWord("tide");
        }
        game->nextWord();
        for (const char* typed : {"aaaa", "bbbb", "cccc", "dddd", "tide"})
            game->tryWord(typed);
        for (const int cost : {20, 0}) {
            game->nextWord();
            QCOMPARE(game->missCost(), cost);
            game->skipWord();
            const auto resumed = gameOn("tide");
            QVERIFY(resumed->restore(savedState(*game)));
            QCOMPARE(resumed->missCost(), cost);
        }
    }

    void tellsTheTotalAndNoControlCharacter()
    {
        const auto game = gameOn("tide");
        const GuessNarrator narrator(*game);
        QString told;
        connect(&narrator, &GuessNarrator::said, [&told](const QString& text) { told += text; });
        game->tryWord("\x1b[2J");
        game->tryWord("tide");
        QVERIFY(told.contains("the total so far is 50."));
        QVERIFY(!told.contains(u'\x1b'));
    }

    void hardRefusesWithEveryReasonAtNoCost()
    {
        const auto game = gameOn("level", {.hard = true});
        QCOMPARE(game->tryWord("lemon"), TryOutcome::Wrong);
        QCOMPARE(game->tryWord("legal"), TryOutcome::Wrong);
        QCOMPARE(answerTo(*game, "leafy"),
                 "Not allowed in Hard. There is no A. Letter 5 must be L.");
        QCOMPARE(game->round().triesLeft(), 3);
        const auto resumed = gameOn("level");
        QVERIFY(resumed->restore(savedState(*game)));
        QCOMPARE(resumed->tryWord("leafy"), TryOutcome::IgnoresMarks);
        resumed->setHard(false);
        QCOMPARE(resumed->tryWord("leafy"), TryOutcome::Wrong);
    }

    void hardAllowsExactlyTheWordsThatCouldBeTheSecret()
    {
        Random random(7);
        const auto anyKeys = [&random] {
            QString keys;
            while (keys.size() < 4)
                keys += QChar(u'A' + int(random.below(3)));
            return keys;
        };
        for (int round = 0; round < 5000; ++round) {
            const QString earlier = anyKeys();
            const QString keys = anyKeys();
            const QList<LetterMark> marks = marksOf(earlier, anyKeys());
            QCOMPARE(breachesOf(keys, earlier, marks).isEmpty(), marksOf(earlier, keys) == marks);
        }
    }

    void survivalTakesOnlyWordsAndEndsWithTheThirdLife()
    {
        const auto game = gameOn("zorbly", GuessRules::survival());
        QCOMPARE(game->tryWord("eeeeee"), TryOutcome::NotAWord);
        QCOMPARE(game->round().triesLeft(), 5);
        for (const char* word : {"planet", "garden", "window", "silver", "monkey"})
            QCOMPARE(game->tryWord(word), TryOutcome::Wrong);
        QCOMPARE(game->livesLeft(), 2);
        game->nextWord();
        QCOMPARE(game->tryWord("zorbly"), TryOutcome::Solved);
        for (const State state : {State::WordEnded, State::Over}) {
            game->nextWord();
            game->skipWord();
            QCOMPARE(game->state(), state);
        }
        QCOMPARE(game->playedWords().size(), 4);
        QCOMPARE(gameOn("zorbly")->tryWord("eeeeee"), TryOutcome::Wrong);
    }

    void knowsAWordWithoutItsAccents()
    {
        QVERIFY(Vocabulary(dictionary("fr")).knows("FENETRE"));
        QVERIFY(!Vocabulary(dictionary("fr")).knows("FENERTE"));
    }

    void dailyIsOneWordAndNeverHangmans_data() { addBuiltInLanguageRows(); }

    void dailyIsOneWordAndNeverHangmans()
    {
        QFETCH(QString, language);
        const WordRepository words = dictionary(language);
        for (const Tier tier : {Tier::Everyday, Tier::Tricky}) {
            const QDate day(2027, 1, 1);
            const WordId id = dailyLevelWord(words, day, tier);
            QVERIFY(words.secrets(tier).contains(id));
            QVERIFY(id != dailyWord(*words.lexicon(), day, tier));
            QVERIFY(id != dailyLevelWord(words, day.addDays(1), tier));
            LevelGame game(dailyGuessWords(words, day, tier), dailyGuessRandom(day),
                           GuessRules::daily());
            game.start("Ann");
            game.tryWord(words.word(id));
            QCOMPARE(game.state(), State::Over);
            QCOMPARE(game.round().shareMarks(),
                     QStringLiteral("🟩").repeated(game.round().letterCount()));
        }
    }

    void levelsGetHarderByMeasure_data() { addBuiltInLanguageRows(); }

    void levelsGetHarderByMeasure()
    {
        QFETCH(QString, language);
        const WordRepository words = dictionary(language);
        QHash<qsizetype, QStringList> familiar;
        for (const WordId id : words.allWords()) {
            if (words.familiarity(id) <= Familiarity::Uncommon) {
                const QString keys = words.alphabet().keysOf(words.word(id));
                familiar[keys.size()].append(keys);
            }
        }
        constexpr int games = 12;
        QList<double> means(LevelGame::levelCount);
        const GuessWords levelWords(words);
        for (quint64 seed = 0; seed < games; ++seed) {
            LevelGame game(levelWords, Random(seed));
            for (game.start("Ann"); game.state() != State::Over; game.nextWord()) {
                const GuessRound& round = game.round();
                const QString pattern = round.pattern(0);
                QCOMPARE(pattern.size() - pattern.count(u'_'),
                         game.level() == 1 || game.level() == 3 ? 3 : 2);
                for (const QString& keys : std::as_const(familiar[pattern.size()])) {
                    if (std::equal(
                            keys.begin(), keys.end(), pattern.begin(),
                            [](QChar key, QChar shown) { return shown == u'_' || key == shown; }))
                        means[game.level() - 1] += 1.0 / (games * LevelGame::wordsPerLevel);
                }
                game.tryWord(QString(round.secret().word));
            }
        }
        qInfo() << "Familiar words that fit an opening, by level:" << means;
        QVERIFY(std::is_sorted(means.begin(), means.end()));
    }
};

WORDHALL_TEST(LevelModesTest)
#include "level_modes_test.moc"
