#include "core/tile_letters.h"
#include "game_samples.h"
#include "games/shared/tile_set.h"
#include "games/tiles/deal.h"
#include "games/tiles/tile_tray.h"
#include "support/test_registry.h"

using namespace wordhall;
using namespace wordhall::testing;

class TileTrayTest : public QObject {
    Q_OBJECT

    /// The faces that typing lays, with "!" for a key that is refused.
    static QString typed(const QString& rack, const QString& keys)
    {
        TileTray tray;
        tray.setTiles(Rack::parse(rack, Alphabet())->tiles());
        QString refused;
        for (const QChar key : keys)
            refused += tray.type(key) ? "" : "!";
        QStringList faces;
        for (const int tile : tray.laid())
            faces.append(tray.face(tile));
        return faces.join(u' ') + refused;
    }

private slots:
    void typingTakesTheRightTiles()
    {
        QCOMPARE(typed("TEA", "EAT"), "E A T");
        QCOMPARE(typed("TEA", "TEET"), "T E!!");
        QCOMPARE(typed("?FE", "FEZ"), "F E Z");
        QCOMPARE(typed("[CH]ELE", "LECHE"), "L E CH E");
        QCOMPARE(typed("C[CH]OE", "COCHE"), "C O CH E");
        QCOMPARE(typed("C[CH]OO", "CHOCO"), "CH O C O");
        QCOMPARE(typed("[LL]ACE", "CALLE"), "C A LL E");
        QCOMPARE(typed("L[LL]ACE", "CALLE"), "C A LL E");
    }

    void tilesMoveAndReturn()
    {
        TileTray tray;
        tray.setTiles("TEA?");
        tray.lay(3, 0);
        QCOMPARE(tray.word(), "");
        tray.lay(0, 0);
        tray.lay(1, 9);
        tray.lay(3, 1, u'H');
        QCOMPARE(tray.word(), "THE");
        tray.lay(0, 2);
        QCOMPARE(tray.word(), "HET");
        tray.moveOnRack(3, 0);
        QCOMPARE(tray.face(3), "?");
        QCOMPARE(tray.rack(), (QList{3, 0, 1, 2}));
        tray.undo();
        Random random(1);
        tray.shuffle(random);
        QVERIFY(tray.rack() != (QList{3, 0, 1, 2}));
        QCOMPARE(tray.word(), "E");
    }

    void theInternationalSpanishSetIsDealtAndSolved()
    {
        const TileSet set = *namedTileSet("es", "international");
        const TileBag bag(set.counts);
        QCOMPARE(bag.size(), 98);
        QCOMPARE(bag.count(*pairTile(u'R', u'R')), 1);
        const RackSolver solver(dictionary("es"), set.values);
        Random random(1);
        int pairHands = 0;
        for (int game = 0; game < 5; ++game) {
            const auto hands = deal_tiles(bag, {{"A"}, {"B"}, {"C"}, {"D"}}, solver, random);
            for (const Hand& hand : *hands) {
                QCOMPARE(hand.tiles.size(), 8);
                pairHands += int(Rack(hand.tiles).hasPairTiles());
                QCOMPARE(solver.summarise(Rack(hand.tiles)).wordCount, hand.words.size());
            }
        }
        QVERIFY(pairHands > 0);
        QCOMPARE(withScores(solver.solve(*solver.parseRack(u"pe[rr]o")).first(1)), "perro 13");
    }
};

WORDHALL_TEST(TileTrayTest)
#include "tile_tray_test.moc"
