#include "game_samples.h"
#include "games/tiles/tiles_table.h"
#include "support/test_registry.h"

using namespace wordhall;
using namespace wordhall::testing;

class TilesTest : public QObject {
    Q_OBJECT

    const TileSet m_set = standardTileSet();
    const RackSolver m_solver{listOf("at ta tat quiz ate tea"), m_set.values};

    static void seat(TilesTable& table, const QStringList& names)
    {
        for (const QString& name : names)
            QVERIFY(!table.addPlayer(name));
    }

private slots:
    void holdsTheStandardTiles()
    {
        QCOMPARE(TileBag(m_set.counts).size(), 100);
        QCOMPARE(m_set.counts.values(), (QList{10, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2,
                                               6,  8, 2, 1, 6,  4, 6, 5, 2, 2, 1, 2, 1}));
        QCOMPARE(m_set.values.values(), (QList{1, 3, 3, 2,  1, 4, 2, 4, 1, 8, 5, 1, 3,
                                               1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10}));
    }

    void dealsTheSameHandsEverywhere()
    {
        Random random(42);
        const auto hands =
            deal_tiles(TileBag(m_set.counts), {{"A"}, {"B"}, {"C"}}, m_solver, random);
        QCOMPARE(hands->at(0).tiles, "CATEFSPA");
        QCOMPARE(hands->at(1).tiles, "TYIDEUNO");
        QCOMPARE(hands->at(2).tiles, "TENUGDRR");
        QCOMPARE(withScores(hands->at(0).words), "tea 3, ate 3, ta 2, at 2");
    }

    void neverDealsMoreThanTheBagHolds()
    {
        Random random(1);
        for (int game = 0; game < 500; ++game) {
            LetterNumbers counts;
            for (const QChar letter : QString("AEQTUZ?"))
                counts[letter] = int(random.below(10));
            const TileBag bag(counts);
            const auto players = QList<Seat>{{"A"}, {"B"}, {"C"}, {"D"}}.mid(random.below(3));
            const DealStyle style = game % 50 == 0 ? DealStyle::EqualHands : DealStyle::Plain;
            const quint64 before = random.state();
            const auto hands = deal_tiles(bag, players, m_solver, random, style);
            QCOMPARE(bool(hands), bag.size() >= 8 * players.size());
            if (!hands) {
                QCOMPARE(random.state(), before);
                continue;
            }
            for (const Hand& hand : *hands) {
                QCOMPARE(hand.tiles.size(), 8);
                for (const QChar tile : hand.tiles)
                    QVERIFY(--counts[tile] >= 0);
            }
        }
    }

    void dealsAFullBagToTwoToFourActivePlayers()
    {
        TilesTable table(m_solver, {{u'A', 16}, {u'T', 16}}, Random());
        seat(table, {"A"});
        QVERIFY(table.play().value_or(Problem()).cause.contains("2 to 4 active players, not 1"));
        seat(table, {"B", "C", "D", "E"});
        QVERIFY(table.play().value_or(Problem()).cause.contains("not 5"));
        table.setActive(1, false);
        for (int game = 0; game < 3; ++game)
            QVERIFY(!table.play());
        QStringList dealtTo;
        for (const Hand& hand : table.hands())
            dealtTo.append(hand.seat.name);
        QCOMPARE(dealtTo.join(u' '), "A C D E");
        QCOMPARE(table.gamesPlayed(), 3);
    }

    void mostWordsWinsWhateverThePoints()
    {
        TilesTable table(m_solver, m_set.counts, Random());
        seat(table, {"A", "B", "C"});
        QVERIFY(!table.play({Rack("QUIZ"), Rack("AT"), Rack("XX")}));
        QCOMPARE(table.winners(), QStringList{"B"});
        QVERIFY(!table.play({Rack("ATX"), Rack("AT"), Rack("QUIZ")}));
        QCOMPARE(table.winners(), (QStringList{"A", "B"}));
        QVERIFY(table.play({Rack("AT"), Rack("AT")}));
        QVERIFY(!table.renamePlayer(1, "Bo"));
        QCOMPARE(table.winners(), (QStringList{"A", "Bo"}));
        QCOMPARE(
            table.roster(),
            (QList<RosterRow>{{{"A"}, true, 0, 1}, {{"Bo"}, true, 1, 1}, {{"C"}, true, 0, 0}}));
    }

    void refusesBadNames()
    {
        TilesTable table(m_solver, m_set.counts, Random());
        seat(table, {"Zoé", QString(32, u'x'), QString("e\u0301").repeated(32)});
        for (const QString& name : QStringList{" ", "\x01", " ZOE\u0301 ", QString(33, u'y')})
            QVERIFY2(table.addPlayer(name), qPrintable(name));
    }

    void takesValuesFromTheScoreFileFirst()
    {
        const BagFile tiles{{{u'A', 1}, {u'B', 1}, {u'C', 1}, {u'?', 2}}, {{u'A', 7}, {u'B', 8}}};
        QStringList notices;
        const Result<TileSet> set = combineTileSet(m_set, tiles, BagFile{{}, {{u'A', 9}}}, notices);
        QCOMPARE(set->values.values().mid(0, 3), (QList{9, 8, 3}));
        QVERIFY(notices.join(u' ').contains("for C,"));
        QCOMPARE(TileSet::fromJson(savedState(*set)), *set);
        const auto refused = combineTileSet(m_set, BagFile{{{u'Ñ', 1}}}, {}, notices);
        QVERIFY(refused.problem().cause.contains("Ñ has no value"));
    }

    void makesTilesForAnotherScript()
    {
        const WordRepository words = listOf("кот ток кто око");
        const TileSet set = tileSetFor(words);
        QCOMPARE(set.counts, (LetterNumbers{{u'К', 33}, {u'О', 42}, {u'Т', 25}}));
        QCOMPARE(withScores(RackSolver(words, set.values).solve(Rack("ТОК"))),
                 "ток 3, кто 3, кот 3");
    }

    void resumesAfterEveryGame()
    {
        TilesTable table(m_solver, {{u'A', 12}, {u'T', 5}, {u'E', 9}, {u'?', 3}}, Random(5));
        seat(table, {"A", "B", "C"});
        for (int game = 0; game < 10; ++game) {
            table.setActive(2, game % 2 == 0);
            TilesTable resumed(m_solver, {{u'A', 12}, {u'T', 5}, {u'E', 9}, {u'?', 3}}, Random());
            QVERIFY(resumed.restore(savedState(table)));
            QVERIFY(!resumed.restore({}));
            QCOMPARE(resumed.roster(), table.roster());
            QCOMPARE(resumed.hands(), table.hands());
            QCOMPARE(resumed.winners(), table.winners());
            QVERIFY(!table.play() && !resumed.play());
            QCOMPARE(resumed.toJson(), table.toJson());
        }
    }
};

WORDHALL_TEST(TilesTest)
#include "tiles_test.moc"
