#include "game_samples.h"
#include "games/tiles/puzzle_dealer.h"
#include "games/tiles/tiles_race.h"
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

    const QList<RaceSeat> m_seats{{"Ann"}, {"Ada", PlayerKind::MediumComputer}};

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
        QCOMPARE(solo.sheet().rank(), 0);
        QCOMPARE(solo.sheet().pointsToNextRank(), 40);
        solo.submit("triangle");
        QCOMPARE(solo.sheet().rank(), 3);
        QCOMPARE(ranks.size(), 1);
        QCOMPARE(solo.shareText(), "🟩🟩🟩⬜⬜⬜ 1/7 ⭐");
        for (const char* word : {"tangle", "alert", "tiger", "gate", "rain", "tile"})
            solo.submit(word);
        QVERIFY(solo.isOver());
        QCOMPARE(solo.sheet().rank(), PuzzleSheet::topRank);
        QCOMPARE(solo.submit("tea"), SubmitOutcome::NotPlaying);
        QCOMPARE(solo.sheet().score(), 440);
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
        TilesRace race(dictionary());
        race.start(dealt(3), m_seats, 120, Random(5));
        race.tick();
        QCOMPARE(race.secondsLeft(), 120);
        race.run();
        QCOMPARE(race.standing(1).words, 0);
        QList<int> counts;
        while (race.state() == TilesRace::State::Running) {
            race.tick();
            counts.append(race.standing(1).words);
        }
        QCOMPARE(counts.size(), 120);
        QVERIFY(std::is_sorted(counts.begin(), counts.end()));
        QVERIFY(counts.at(30) > 0 && counts.at(30) < counts.at(90));
        QCOMPARE(race.winners(), QList{1});
    }

    void peopleRaceInTurnOnOneRack()
    {
        TilesRace race(dictionary());
        race.start(triangle(), m_seats, 60, Random(5));
        race.arrange({{"Ann"}, {"Bob"}}, 30);
        race.run();
        race.arrange(m_seats, 60);
        race.submit("tea");
        race.tick();
        race.submit("tiger");
        race.endTurn();
        QCOMPARE(race.submit("gate"), SubmitOutcome::NotPlaying);
        race.run();
        QCOMPARE(race.secondsLeft(), 30);
        QCOMPARE(race.standing(0), (RaceStanding{1, 10}));
        race.submit("tea");
        race.submit("alert");
        race.endTurn();
        QCOMPARE(race.winners(), (QList{0, 1}));
        QCOMPARE(race.finders(triangle().indexOf("TEA")), 2);
        QCOMPARE(race.finders(triangle().indexOf("ALERT")), 1);
    }

    void onlyAPersonPlaysAnAdultWord()
    {
        Puzzle puzzle{"BOOBTUNE"};
        for (const QString& word : {QString("boob"), QString("boot")})
            puzzle.words.append({word, word.toUpper(), Familiarity::Common});
        TilesRace race(dictionary());
        int innocentFinds = 0;
        for (quint64 seed = 0; seed < 20; ++seed) {
            race.start(puzzle, {{"Ann"}, {{}, PlayerKind::HardComputer}}, 60, Random(seed));
            QCOMPARE(race.finders(0), 0);
            innocentFinds += race.finders(1);
        }
        QVERIFY(innocentFinds > 10);
        race.run();
        QCOMPARE(race.submit("boob"), SubmitOutcome::Found);
    }

    void aRaceComesBackPaused()
    {
        TilesRace race(dictionary());
        race.start(triangle(), m_seats, 60, Random(5));
        race.run();
        race.tick();
        race.submit("rain");
        TilesRace resumed(dictionary());
        QVERIFY(!resumed.restore({}));
        QVERIFY(resumed.restore(savedState(race)));
        QCOMPARE(resumed.state(), TilesRace::State::Paused);
        resumed.tick();
        QCOMPARE(resumed.submit("tile"), SubmitOutcome::NotPlaying);
        QCOMPARE(resumed.toJson(), race.toJson());
    }
};

WORDHALL_TEST(PuzzleTest)
#include "puzzle_test.moc"
