#include "game_samples.h"
#include "games/hangman/hangman_coach.h"
#include "support/test_registry.h"

using namespace wordhall;
using namespace wordhall::testing;

class CoachTest : public QObject {
    Q_OBJECT

    static HangmanCoach coachFor(const WordRepository& words,
                                 HangmanCoach::Weighting weighting = HangmanCoach::Weighting::Equal)
    {
        const Deck deck = deckOf(words);
        return {words, deck.secrets(), deck.keyboard(), weighting};
    }

private slots:
    void advises_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("tried");
        QTest::addColumn<int>("fitting");
        QTest::addColumn<QChar>("best");
        QTest::newRow("opening") << "___"
                                 << "" << 5 << QChar(u'T');
        QTest::newRow("a miss rules words out") << "___"
                                                << "T" << 1 << QChar(u'D');
        QTest::newRow("a hit shows every copy") << "__T"
                                                << "T" << 3 << QChar(u'A');
        QTest::newRow("separator") << "_-_"
                                   << "" << 1 << QChar(u'X');
        QTest::newRow("nothing fits") << "_________"
                                      << "T" << 0 << QChar(u'A');
    }

    void advises()
    {
        QFETCH(QString, pattern);
        QFETCH(QString, tried);
        const Advice advice =
            coachFor(listOf("cat bat cut tot dog x-y cats")).advise({pattern, tried});
        QTEST(advice.fittingWords, "fitting");
        QTEST(advice.bestKey, "best");
    }

    void expectsAPersonToChooseAFamiliarWord()
    {
        const WordRepository words = listOf("dog zax zex");
        QCOMPARE(coachFor(words).advise({"___"}).bestKey, u'X');
        QCOMPARE(coachFor(words, HangmanCoach::Weighting::ByFamiliarity).advise({"___"}).bestKey,
                 u'D');
    }

    void reviewsEachGuessFromWhatWasOnScreen()
    {
        HangmanRound round({"cat"}, Alphabet());
        round.guess(u'O');
        round.revealLetter();
        round.guess(u'A');
        QStringList steps;
        for (const ReviewedGuess& step : coachFor(listOf("cat bat cut dog")).review(round)) {
            steps.append(QStringLiteral("%1 %2 %3 %4 of %5, best %6")
                             .arg(step.before.pattern, step.key, step.wasHit ? "hit" : "miss")
                             .arg(step.chance)
                             .arg(step.advice.fittingWords)
                             .arg(step.advice.bestKey));
        }
        QCOMPARE(steps,
                 (QStringList{"___ O miss 0.25 of 4, best T", "C__ A hit 0.5 of 2, best T"}));
    }

    void winsNearlyEveryEverydayWord()
    {
        const WordRepository words = dictionary();
        const HangmanCoach coach = coachFor(words);
        const QList<WordId> secrets = words.secrets(Tier::Everyday);
        qsizetype wins = 0;
        for (const WordId id : secrets) {
            HangmanRound round(words.entry(id), words.alphabet());
            while (!round.isOver())
                QVERIFY(round.guess(coach.advise(round.view()).bestKey) <= GuessOutcome::Miss);
            wins += round.isSolved() ? 1 : 0;
        }
        qInfo() << "The coach wins" << wins << "of" << secrets.size();
        QVERIFY(100 * wins >= 95 * secrets.size());
    }
};

WORDHALL_TEST(CoachTest)
#include "coach_test.moc"
