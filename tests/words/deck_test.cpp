#include "support/test_registry.h"
#include "word_samples.h"
#include "words/deck.h"

using namespace wordhall;
using namespace wordhall::testing;

class DeckTest : public QObject {
    Q_OBJECT

private slots:
    // The published SplitMix64 sequence, and what follows from it. Seeded games rest on these.
    void randomIsTheSameEverywhere()
    {
        Random random(1234567);
        QCOMPARE(random.next(), 6457827717110365317ULL);
        QCOMPARE(random.next(), 3203168211198807973ULL);
        QCOMPARE(Random::fromText(random.toText()).next(), 9817491932198370423ULL);
        QCOMPARE(random.below(1000), 423);
        QList<int> items{0, 1, 2, 3, 4, 5, 6, 7};
        Random(1).shuffle(items);
        QCOMPARE(items, (QList<int>{4, 3, 2, 7, 5, 6, 0, 1}));
    }

    void repeatsNothingAcrossARestart()
    {
        const WordRepository words =
            listOf("aa bb cc dd ee ff gg hh ii jj kk ll mm nn oo pp qq rr ss tt");
        for (quint64 seed = 0; seed < 50; ++seed) {
            Deck first(words, words.allWords());
            QStringList drawn = draw(first, 10, seed);
            Deck second(words, words.allWords());
            second.setHistory(first.history());
            drawn += draw(second, 10, seed);
            drawn.sort();
            QCOMPARE(drawn, textsOf(words, words.allWords()));
        }
    }

    void reshufflesASmallList()
    {
        const WordRepository words = listOf("ant bee cat");
        Deck deck(words, words.allWords());
        const QStringList drawn = draw(deck, 300, 1);
        for (qsizetype at = 0; at < drawn.size(); at += 3) {
            QCOMPARE(drawn.mid(at, 3).removeDuplicates(), 0);
            QVERIFY(drawn.at(at) != drawn.value(at - 1));
        }
    }

    void playsOnWithOneWord()
    {
        Deck deck(listOf("ant"), {0});
        QCOMPARE(draw(deck, 3, 1).join(u' '), "ant ant ant");
    }

    void keepsItsHistoryWhenTheListIsEdited()
    {
        const WordRepository words = listOf("ant bee cat");
        Deck deck(words, words.allWords());
        deck.setHistory({"cat", "gone", "ant"});
        QCOMPARE(draw(deck, 1, 1).first(), "bee");
    }

private:
    static QStringList draw(Deck& deck, int count, quint64 seed)
    {
        Random random(seed);
        QStringList drawn;
        while (drawn.size() < count)
            drawn.append(deck.draw(random).word);
        return drawn;
    }
};

WORDHALL_TEST(DeckTest)
#include "deck_test.moc"
