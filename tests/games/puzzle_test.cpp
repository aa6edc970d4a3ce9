#include "game_samples.h"
#include "games/tiles/puzzle_dealer.h"
#include "games/tiles/tiles_contest.h"
#include "games/tiles/tiles_solo.h"
#include "support/test_registry.h"

#include <QSet>
#include <QSignalSpy>

#include <algorithm>

using namespace wordhall;
using namespace wordhall::testing;

class PuzzleTest : public QObject {
    Q_OBJECT

    static Puzzle triangle()
    {
        Puzzle puzzle{"GLEATRIN"};
        for (const QString& word :
             QString("triangle tangle alert tiger gate rain tile").split(u' '))
            puzzle.words.append({word, word.toUpper(), Familiarity::Common, true});
        puzzle.words.append(PuzzleWord{"ratel", "RATEL"});
        puzzle.words.append({"tea", "TEA", Familiarity::Common});
        return puzzle;
    }

    static Puzzle dealt(quint64 seed)
    {
        Random random(seed);
        return *PuzzleDealer(dictionary(), Tier::Everyday).deal(random);
    }

    struct Race {
        Race(const Puzzle& rack, PlayerKind rival, int seconds, quint64 seed = 5)
            : table(RackSolver(dictionary(), {}), {}, Random(seed))
        {
            table.addPlayer("Ann");
            table.addPlayer("Bob", rival);
            contest.start({.secondsPerTurn = seconds}, rack);
        }

        TilesTable table;
        TilesContest contest{table};
    };

private slots:
    void everyRackMeetsItsRule_data() { addBuiltInLanguageRows(); }

    void everyRackMeetsItsRule()
    {
        QFETCH(QString, language);
        const WordRepository words = dictionary(language, {.familyFilter = false});
        const Lexicon& lexicon = *words.lexicon();
        const PuzzleDealer dealers[] = {{words, Tier::Everyday}, {words, Tier::Tricky}};
        QSet<QString> longWords;
        for (quint64 seed = 0; seed < 1000; ++seed) {
            const bool isTricky = seed % 4 == 0;
            PuzzleDealer dealer = dealers[isTricky];
            Random random(seed);
            const Puzzle puzzle = *dealer.deal(random);
            const QList<int> goal = puzzle.goal();
            QCOMPARE(puzzle.rack.size(), 8);
            QVERIFY(goal.size() >= 15 && goal.size() <= 60);
            QCOMPARE(puzzle.words.at(goal.first()).keys.size(), 8);
            QCOMPARE(puzzle.indexOf(puzzle.rack), -1);
            longWords.insert(puzzle.words.at(goal.first()).word);
            for (const int index : goal) {
                const PuzzleWord& word = puzzle.words.at(index);
                const WordId id = *lexicon.find(word.word);
                QVERIFY2(lexicon.role(id) <= WordRole::TrickySecret, qPrintable(word.word));
                QVERIFY(lexicon.familiarity(id) <=
                        (isTricky ? Familiarity::Uncommon : Familiarity::Common));
                QVERIFY(word.keys.size() >= 4 && Rack(puzzle.rack).blanksFor(word.keys));
            }
        }
        QVERIFY2(longWords.size() > 100, qPrintable(QString::number(longWords.size())));
    }

    void everyValidWordIsGoalOrBonus()
    {
        const Puzzle puzzle = dealt(7);
        QCOMPARE(puzzle, dealt(7));
        const QList<ScoredWord> all = RackSolver(dictionary(), {}).solve(Rack(puzzle.rack));
        QCOMPARE(puzzle.words.size(), all.size());
        for (const ScoredWord& word : all)
            QVERIFY(puzzle.indexOf(word.word.toUpper()) >= 0);
    }

    void aDayHasOneRack()
    {
        PuzzleDealer dealer(dictionary(), Tier::Everyday);
        const QDate day(2026, 3, 1);
        const Puzzle first = *dealer.dealFor(day);
        Random random(1);
        QVERIFY(dealer.deal(random));
        QCOMPARE(*dealer.dealFor(day), first);
        QVERIFY(PuzzleDealer(dictionary(), Tier::Tricky).dealFor(day)->rack != first.rack);
        QSet<QString> month;
        for (int days = 0; days < 30; ++days)
            month.insert(dealer.dealFor(day.addDays(days))->words.first().word);
        QCOMPARE(month.size(), 30);
    }

    void aListMakesARackOrSaysWhyNot()
    {
        Random random(1);
        const QString some =
            "triangle alert alien angel angle giant grain great large later learn ";
        QVERIFY(!PuzzleDealer(listOf(some + "tea"), Tier::All).deal(random));
        QVERIFY(!PuzzleDealer(listOf("cat"), Tier::All).dealFor(QDate(2026, 1, 1)));
        const auto puzzle =
            PuzzleDealer(listOf(some + "ratel tiger train trial tea"), Tier::All).deal(random);
        QCOMPARE(puzzle->goal().size(), 15);
    }

    void soloScoresAndRanks()
    {
        TilesSolo solo{Alphabet()};
        solo.start(triangle());
        const QSignalSpy ranks(&solo, &TilesSolo::rankReached);
        QCOMPARE(solo.submit("t"), SubmitOutcome::TooShort);
        QCOMPARE(solo.submit("tattle"), SubmitOutcome::NotInHand);
        QCOMPARE(solo.submit("gatl"), SubmitOutcome::NotAWord);
        QVERIFY(!solo.hasMoves());
        QCOMPARE(solo.submit("Ratel"), SubmitOutcome::Found);
        QCOMPARE(solo.submit("ratel"), SubmitOutcome::Repeated);
        QCOMPARE(solo.sheet().score(), 40);
        QCOMPARE(solo.sheet().rank(), 1);
        QCOMPARE(solo.sheet().pointsToNextRank(), 35);
        solo.submit("triangle");
        QCOMPARE(solo.sheet().rank(), 4);
        QCOMPARE(ranks.size(), 2);
        QCOMPARE(solo.shareText(), "🟩🟩🟩🟩⬜⬜ 1/7 ⭐");
        for (const char* word : {"tangle", "alert", "tiger", "gate", "rain"})
            solo.submit(word);
        QCOMPARE(solo.sheet().rank(), PuzzleSheet::topRank - 1);
        solo.submit("tile");
        QCOMPARE(solo.sheet().rank(), PuzzleSheet::topRank);
        QCOMPARE(solo.submit("tea"), SubmitOutcome::Found);
        QCOMPARE(solo.sheet().score(), 450);
    }

    void aHintGivesALetterAndThenTheMeaning()
    {
        TilesSolo solo{Alphabet()};
        solo.start(triangle());
        const int tiger = solo.sheet().puzzle().indexOf("TIGER");
        solo.hint(tiger);
        QCOMPARE(solo.hintOn(tiger).firstKeys, "T");
        QVERIFY(solo.hintOn(tiger).meaning.isEmpty());
        QCOMPARE(solo.wordToHint(), tiger);
        solo.hint(tiger);
        QCOMPARE(solo.hintOn(tiger).firstKeys, "T");
        QVERIFY(!solo.hintOn(tiger).meaning.isEmpty());
        QVERIFY(!solo.hintOn(tiger).meaning.contains("tiger"));
        QCOMPARE(solo.sheet().scoreFor(tiger), 20);
        for (int more = 0; more < 9; ++more)
            solo.hint(tiger);
        QCOMPARE(solo.hintOn(tiger).firstKeys, "TIGE");
        QCOMPARE(solo.sheet().scoreFor(tiger), 10);
        solo.setFreeHints(true);
        QCOMPARE(solo.sheet().scoreFor(tiger), 40);
        QVERIFY(!solo.canHint(solo.sheet().puzzle().indexOf("RATEL")));
    }

    void soloResumesWithoutItsDictionary()
    {
        TilesSolo solo{Alphabet()};
        solo.start(triangle());
        solo.submit("gate");
        solo.hint(0);
        TilesSolo resumed{Alphabet()};
        QVERIFY(!resumed.restore({}));
        QVERIFY(resumed.restore(savedState(solo)));
        QCOMPARE(resumed.toJson(), solo.toJson());
        QCOMPARE(resumed.sheet().puzzle(), triangle());
        QCOMPARE(resumed.submit("gate"), SubmitOutcome::Repeated);
    }

    void aComputersCountRisesWithTheClock()
    {
        Race game(dealt(3), PlayerKind::MediumComputer, 120);
        TilesContest& race = game.contest;
        race.tick();
        race.beginTurn();
        QCOMPARE(race.clock().left(), 120);
        QCOMPARE(race.haul(1).words, 0);
        QList<int> counts;
        while (race.clock().isRunning) {
            race.tick();
            counts.append(race.haul(1).words);
        }
        QCOMPARE(counts.size(), 120);
        QVERIFY(std::is_sorted(counts.begin(), counts.end()));
        QVERIFY(counts.at(30) > 0 && counts.at(30) < counts.at(90));
        QCOMPARE(game.table.winners(), QStringList{"Bob"});
    }

    void peopleRaceInTurnOnOneRack()
    {
        Race game(triangle(), PlayerKind::Person, 30);
        TilesContest& race = game.contest;
        race.beginTurn();
        race.submit("tea");
        race.tick();
        race.submit("tiger");
        race.endTurn();
        QCOMPARE(race.submit("gate"), SubmitOutcome::NotPlaying);
        race.beginTurn();
        QCOMPARE(race.clock().left(), 30);
        QCOMPARE(race.haul(0), (TilesContest::Haul{1, 10}));
        race.submit("tea");
        race.submit("alert");
        race.endTurn();
        QCOMPARE(game.table.winners(), (QStringList{"Ann", "Bob"}));
        QCOMPARE(race.soleFinds(1), QStringList{"alert"});
    }

    void onlyAPersonPlaysAnAdultWord()
    {
        Puzzle puzzle{"BOOBTUNE"};
        for (const QString& word : {QString("boob"), QString("boot")})
            puzzle.words.append({word, word.toUpper(), Familiarity::Common});
        qsizetype innocentFinds = 0;
        for (quint64 seed = 0; seed < 20; ++seed) {
            Race game(puzzle, PlayerKind::HardComputer, 60, seed);
            QVERIFY(!game.contest.soleFinds(1).contains("boob"));
            innocentFinds += game.contest.soleFinds(1).size();
            game.contest.beginTurn();
            QCOMPARE(game.contest.submit("boob"), SubmitOutcome::Found);
        }
        QVERIFY(innocentFinds > 10);
    }
};

WORDHALL_TEST(PuzzleTest)
#include "puzzle_test.moc"
