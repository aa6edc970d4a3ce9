#include "game_samples.h"
#include "games/tiles/tiles_contest.h"
#include "support/test_registry.h"

using namespace wordhall;
using namespace wordhall::testing;

class ChallengeTest : public QObject {
    Q_OBJECT

    using State = TilesContest::State;

    struct Game {
        explicit Game(const QList<PlayerKind>& players, quint64 seed = 42)
            : table(RackSolver(dictionary(), standardTileSet().values), standardTileSet().counts,
                    Random(seed))
        {
            for (const PlayerKind kind : players)
                table.addPlayer(QString::number(table.roster().size()), kind);
        }

        TilesTable table;
        TilesContest challenge{table};
    };

private slots:
    // The first hand is CATEFSPA, and the last TENUGDRR.
    void peopleFindWordsInTurn()
    {
        Game game({PlayerKind::Person, PlayerKind::Person, PlayerKind::Person});
        TilesContest& challenge = game.challenge;
        QVERIFY(!challenge.start({DealStyle::Plain}));
        QCOMPARE(challenge.submit("cat"), SubmitOutcome::NotPlaying);
        challenge.beginTurn();
        QCOMPARE(challenge.submit(" Café "), SubmitOutcome::Found);
        QCOMPARE(challenge.submit("CAFE"), SubmitOutcome::Repeated);
        QCOMPARE(challenge.submit("a"), SubmitOutcome::TooShort);
        QCOMPARE(challenge.submit("tact"), SubmitOutcome::NotInHand);
        QCOMPARE(challenge.submit("fpt"), SubmitOutcome::NotAWord);
        challenge.tick();
        for (int turn = 0; turn < 2; ++turn) {
            challenge.endTurn();
            challenge.beginTurn();
        }
        challenge.submit("ten");
        challenge.submit("net");
        challenge.endTurn();
        QCOMPARE(challenge.state(), State::Over);
        QCOMPARE(game.table.winners(), QStringList{"2"});
        QCOMPARE(withScores(challenge.foundWords(2)), "ten 3, net 3");

        const QList<ScoredWord> missed = challenge.missedWords(0);
        QCOMPARE(missed.size(), game.table.hands().first().words.size() - 1);
        QVERIFY(std::ranges::is_sorted(missed, {}, &ScoredWord::familiarity));
    }

    void runsTheClockOnlyDuringATurn()
    {
        Game game({PlayerKind::EasyComputer, PlayerKind::Person});
        QVERIFY(!game.challenge.start({.secondsPerTurn = 2}));
        QCOMPARE(game.challenge.turn(), 1);
        game.challenge.tick();
        game.challenge.beginTurn();
        game.challenge.tick();
        QCOMPARE(game.challenge.clock().left(), 1);
        game.challenge.tick();
        QCOMPARE(game.challenge.state(), State::Over);
        QCOMPARE(game.table.gamesPlayed(), 1);
    }

    void dealsEqualHands()
    {
        Game game(QList<PlayerKind>(4, PlayerKind::Person));
        for (int deal = 0; deal < 40; ++deal) {
            game.table.setActive(3, deal % 2 == 0);
            QVERIFY(!game.table.deal(DealStyle::EqualHands));
            QList<qsizetype> counts;
            for (const Hand& hand : game.table.hands())
                counts.append(hand.words.size());
            const auto [fewest, most] = std::ranges::minmax(counts);
            QVERIFY2(fewest >= 25 && 100 * fewest >= 85 * most,
                     qPrintable(QString("%1 to %2").arg(fewest).arg(most)));
        }
    }

    void eachLevelBeatsTheOneBelow_data()
    {
        QTest::addColumn<PlayerKind>("lower");
        QTest::newRow("medium against easy") << PlayerKind::EasyComputer;
        QTest::newRow("hard against medium") << PlayerKind::MediumComputer;
    }

    void eachLevelBeatsTheOneBelow()
    {
        QFETCH(PlayerKind, lower);
        constexpr int games = 500;
        Game game({lower, PlayerKind(int(lower) + 1)});
        for (int count = 0; count < games; ++count)
            QVERIFY(!game.challenge.start({DealStyle::EqualHands}));
        const int wins = game.table.roster().last().wins;
        qInfo() << "The higher level wins" << wins << "of" << games;
        QVERIFY(100 * wins >= 80 * games);
    }

    void measuresLuckAgainstOtherDeals()
    {
        const Game game({});
        const RackSolver& solver = game.table.solver();
        Random random(9);
        QList<int> counts;
        while (counts.size() < 1000) {
            const auto hands = deal_tiles(game.table.fullBag(), {{"A"}, {"B"}}, solver, random);
            counts << int(hands->first().words.size()) << int(hands->last().words.size());
        }
        std::ranges::sort(counts);
        const QList<int> luck = luckOf({0, counts.at(250), counts.at(500), counts.at(900), 9999},
                                       game.table.fullBag(), solver);
        const QList expected{0, 25, 50, 90, 100};
        for (qsizetype at = 0; at < luck.size(); ++at)
            QVERIFY(std::abs(luck.at(at) - expected.at(at)) <= 5);
        QCOMPARE(luckOf({0}, TileBag({{u'Q', 8}}), solver), QList{50});
    }
};

WORDHALL_TEST(ChallengeTest)
#include "challenge_test.moc"
