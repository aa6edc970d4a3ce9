#include "game_samples.h"
#include "games/spelling/spelling_model.h"
#include "support/test_registry.h"
#include "words/spelling/spelling_slips.h"
#include "words/word_facts.h"

#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

class SpellingTest : public QObject {
    Q_OBJECT

    using State = SpellingModel::State;
    using Outcome = SpellingModel::Outcome;

    static Deck deckWith(const QList<WordEntry>& entries)
    {
        return deckOf(WordRepository::fromList({.entries = entries}));
    }

    static QString marksOf(const SpellingDifference& difference)
    {
        QString marks;
        for (const MarkedLetter& letter : difference)
            marks += QStringView(u".-+x~").at(int(letter.mark));
        return marks;
    }

private slots:
    void marks_data()
    {
        QTest::addColumn<QString>("attempt");
        QTest::addColumn<QString>("word");
        QTest::addColumn<QString>("marks");
        QTest::addColumn<QList<Slip>>("slips");
        const auto row = [](const char* attempt, const char* word, const char* marks,
                            const QList<Slip>& slips) {
            QTest::newRow(attempt) << attempt << word << marks << slips;
        };
        row("nesecary", "necessary", "..x.x-...", {Slip::DoubleLetter, Slip::SoundAlike});
        row("neccesary", "necessary", "...+..-...", {Slip::DoubleLetter});
        row("recieve", "receive", "...~~..", {Slip::IeAndEi});
        row("form", "from", ".~~.", {Slip::Swapped});
        row("rythm", "rhythm", ".-....", {Slip::Missing});
        row("arguement", "argument", "....+....", {Slip::Extra});
        row("seperate", "separate", "...x....", {Slip::Vowel});
        row("ecole", "école", "x....", {Slip::Accent});
        row("e\u0301cole", "école", ".....", {});
        row("wednesday", "Wednesday", "x........", {Slip::Capital});
        row("WEDNESDAY", "Wednesday", ".........", {});
        row("dont", "don't", "...-.", {Slip::Joining});
        row(" don’t ", "don't", ".....", {});
        row("good night", "good night!", "..........", {});
        row("coeur", "cœur", ".....", {});
        row("dog", "cat", "xxx", {});
    }

    void marks()
    {
        QFETCH(QString, attempt);
        QFETCH(QString, word);
        const SpellingDifference difference = spellingDifference(attempt, word, "en", true);
        QTEST(marksOf(difference), "marks");
        QTEST(slipsIn(difference), "slips");
    }

    void aDifferenceHoldsBothSpellings()
    {
        Random random(5);
        const auto letters = [&random] {
            QString text;
            for (qsizetype left = random.below(9); left > 0; --left)
                text += QStringView(u"abcé").at(random.below(4));
            return text;
        };
        for (int trial = 0; trial < 300; ++trial) {
            const QString attempt = letters();
            const QString word = letters();
            const SpellingDifference difference = spellingDifference(attempt, word, "fr");
            QString typed;
            QString wanted;
            for (const MarkedLetter& letter : difference) {
                typed += letter.typed;
                wanted += letter.wanted;
            }
            QCOMPARE(typed, attempt);
            QCOMPARE(wanted, word);
            QCOMPARE(isFaultless(difference), attempt == word);
        }
    }

    void capitalsCountOnlyBesideLowerCaseWords()
    {
        const WordEntry day{.word = "wednesday", .written = "Wednesday"};
        const auto acceptsLowerCase = [&day](const WordEntry& other) {
            SpellingModel model(deckWith({day, other}), Random(1), SpellingMode::Test);
            for (model.start(); model.state() != State::Over;)
                model.attempt(model.word().word);
            return model.rightCount() == 2;
        };
        QVERIFY(!acceptsLowerCase({"cat"}));
        QVERIFY(acceptsLowerCase({.word = "cat", .written = "Cat"}));
        QCOMPARE(spellingOf({.word = "cat", .written = "CAT"}), "cat");
    }

    void aQuestionGivesNothingAway()
    {
        const auto gapped = [](const char* word, const char* sentence) {
            return questionFor({.word = word, .sentence = sentence}, "en").gappedSentence;
        };
        QCOMPARE(gapped("cat", "Cats catch a cat."), "_____s catch a _____.");
        QCOMPARE(gapped("école", "L’Ecole est là."), "L’_____ est là.");
        QCOMPARE(gapped("don't", "Don’t go."), "_____ go.");
        QCOMPARE(gapped("sun", "The _ _ _ is hot."), "The _____ is hot.");
        QCOMPARE(questionFor({.word = "sun", .sentence = "The ___ is hot."}, "en").sentence,
                 "The sun is hot.");
        QVERIFY(!questionFor({"rhythm", "Rhythm is a beat"}, "en").clue.contains("hythm"));
    }

    void practiceCorrectsAndAsksAgain()
    {
        SpellingModel model(deckOf(listOf("one two three four five six")), Random(2),
                            SpellingMode::Practice);
        model.start();
        const QString missed = model.word().word;
        QCOMPARE(model.attempt(" 12 "), Outcome::NotAnAttempt);
        QCOMPARE(model.attempt("Zz "), Outcome::Wrong);
        model.next();
        QCOMPARE(model.state(), State::Correcting);
        QCOMPARE(model.attempt(missed), Outcome::Right);
        QStringList asked;
        for (model.next(); model.state() != State::Over; model.next()) {
            asked.append(model.word().word);
            model.attempt(model.word().word);
        }
        QCOMPARE(asked.size(), 6);
        QCOMPARE(asked.indexOf(missed), SpellingModel::wordsBeforeReturn);
        QCOMPARE(model.attempts().first().typed, "Zz ");
        QCOMPARE(model.firstAttempts().size(), 6);
        QCOMPARE(model.score(), 50);
        QCOMPARE(model.attempt(missed), Outcome::NotAsked);
    }

    void aRoundEndsEvenIfAWordIsNeverKnown()
    {
        SpellingModel model(deckOf(listOf("cat")), Random(2), SpellingMode::Review);
        int asked = 0;
        for (model.start(); model.state() != State::Over; model.next(), ++asked) {
            model.pass();
            model.attempt("cat");
        }
        QCOMPARE(asked, 1 + SpellingModel::mostReturns);
    }

    void withNoVoiceAWordIsShownAndCovered()
    {
        SpellingModel model(deckOf(listOf("cat")), Random(2), SpellingMode::Practice);
        model.start();
        model.setAsking(SpellingModel::Asking::BySight);
        QCOMPARE(model.attempt("cat"), Outcome::NotAsked);
        model.cover();
        QCOMPARE(model.attempt("cat"), Outcome::Right);
    }

    void aTestWithNoVoiceNeedsClues()
    {
        SpellingModel known(deckOf(listOf("table apple little")), Random(2), SpellingMode::Test);
        known.start();
        known.setAsking(SpellingModel::Asking::BySight);
        QCOMPARE(known.state(), State::Asking);

        SpellingModel bare(deckOf(listOf("zzyzx qwop")), Random(2), SpellingMode::Test);
        bare.start();
        bare.setAsking(SpellingModel::Asking::BySight);
        QCOMPARE(bare.state(), State::NeedsVoice);
        bare.setAsking(SpellingModel::Asking::ByVoice);
        QCOMPARE(bare.attempt("cat"), Outcome::Recorded);

        SpellingModel clued(deckWith({{"cat", "it purrs"}, {"zzyzx"}}), Random(2),
                            SpellingMode::Test);
        clued.start();
        clued.setAsking(SpellingModel::Asking::BySight);
        clued.attempt("cat");
        QCOMPARE(clued.state(), State::Over);
        QCOMPARE(clued.rightCount(), 1);
        QCOMPARE(clued.leftOutCount(), 1);
    }

    void aWordWithTwoSoundsIsSaidOnlyInItsSentence()
    {
        const QString sentence = QStringLiteral("We live near the park.");
        QCOMPARE(questionFor({.word = "live", .sentence = sentence}, "en").spokenWord, sentence);
        QCOMPARE(questionFor({.word = "park", .sentence = sentence}, "en").spokenWord, "park");
    }

    void aWordThatSoundsLikeAnotherIsNeverAskedBare()
    {
        for (const char* word : {"their", "there", "two", "knight"}) {
            SpellingModel model(deckWith({{word}}), Random(2), SpellingMode::Practice);
            model.start();
            QVERIFY2(model.question().hasContext() || model.state() == State::Looking, word);
        }
    }

    void resumesAtEveryMove()
    {
        const Deck deck = deckOf(dictionary());
        for (const SpellingMode mode : {SpellingMode::Practice, SpellingMode::Test}) {
            SpellingModel model(deck, Random(7), mode);
            Random random(8);
            for (model.start(); model.state() != State::Over;) {
                SpellingModel resumed(deck, Random(0), mode);
                QVERIFY(resumed.restore(savedState(model)));
                const QString typed = random.below(3) ? model.word().asWritten() : "zz";
                for (SpellingModel* each : {&model, &resumed}) {
                    if (each->attempt(typed) == Outcome::NotAsked)
                        each->next();
                }
                QCOMPARE(resumed.toJson(), model.toJson());
                QCOMPARE(resumed.score(), model.score());
            }
            QCOMPARE(model.firstAttempts().size(), SpellingModel::drawnWords);
            QVERIFY(!model.restore({}));
        }
    }
};

WORDHALL_TEST(SpellingTest)
#include "spelling_test.moc"
