#include "games/board/coach.h"
#include "games/board/daily_board_play.h"
#include "games/board/draft.h"
#include "games/board/gcg.h"
#include "games/board/match_play.h"
#include "support/test_registry.h"

#include <QTest>

namespace wordhall {

using namespace board;

class BoardTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<const Engine> engine()
    {
        static const auto made =
            *Engine::make(*WordRepository::builtIn(), standardTileSet(), Squares::standard());
        return made;
    }
    static const Letters& letters() { return engine()->letters; }
    static Grid house()
    {
        return *Grid::parse(u"15/15/15/15/15/15/15/5HOUSE5/15/15/15/15/15/15/15", letters());
    }
    static QString outcomeOf(const QString& move, const Grid& grid)
    {
        const Result<Laying> laying = parseMove(move, grid, engine()->squares, letters());
        return laying ? QString::number(laying->move.score) : laying.problem().cause;
    }
    static QString gcgProblem(const QString& text)
    {
        const Result<GcgGame> game = parseGcg(text, engine());
        return game ? QString() : game.problem().message();
    }

private slots:
    void scoresByTheRules()
    {
        QCOMPARE(outcomeOf("8F HOUSE", Grid(15)), "16");
        QCOMPARE(outcomeOf("8F hOUSE", Grid(15)), "8");
        // The double letter at K8 counts for both words, and the star no more.
        QCOMPARE(outcomeOf("K8 SO", house()), "13");
        QCOMPARE(outcomeOf("8B STATION", Grid(15)), "70");
        QCOMPARE(outcomeOf("1A HOUSE", Grid(15)), "The first word covers the star.");
        QCOMPARE(outcomeOf("1A CAT", house()), "Join your word to the tiles on the board.");
        QCOMPARE(outcomeOf("8F MOUSE", house()), "The word does not fit there.");
        QCOMPARE(outcomeOf("8N CAT", house()), "The word does not fit there.");
    }

    void namesTheFaultOfABoardOrPosition()
    {
        QCOMPARE(Grid::parse(u"5/5/2A3/5/5", letters()).problem().cause,
                 "Row 3: This row has 6 squares, and the board has 5 rows.");
        QCOMPARE(Grid::parse(u"5/5/2$2/5/5", letters()).problem().cause,
                 "Row 3: There is no tile “$”.");
        QCOMPARE(Squares::parse("\n.....\n..x..\n.....\n.....\n.....").problem().line, 3);
        QCOMPARE(Squares::parse("=....\n  \n.....\n\n.....\n.....\n.....\n \n")->size(), 5);
        QCOMPARE(Squares::parse("=\n -\n  '\n   \"\n    =")->text(),
                 "=....\n.-...\n..'..\n...\".\n....=");
        QVERIFY(!letters().rack(u"ABCDEFGH"));
    }

    void theEndSettlesTheRacks()
    {
        Match passed(letters(), 15, 3, Random(1));
        for (int turn = 0; turn < scorelessTurnsToEnd; ++turn)
            QVERIFY(passed.play({}));
        QVERIFY(passed.isOver() && !passed.play({}));
        QCOMPARE(passed.record().scoreOf(2), -letters().valueOf(passed.racks().at(2)));

        Match played(letters(), 15, 3, Random(1));
        while (!played.isOver()) {
            const View view = played.view(played.seatToMove());
            QCOMPARE(Match(played).play(Move::exchange({view.rack.first()})),
                     view.inBag >= rackSize);
            QVERIFY(played.play(computerMove(Strength::Expert, *engine(), view, Random())));
        }
        const QList<Turn> end = played.record().turns.last(3);
        QVERIFY(end.last().move.score > 0);
        QCOMPARE(end.at(0).move.score + end.at(1).move.score, -end.last().move.score);
    }

    void aMatchRefusesAtNoCostAndOutlivesARestart()
    {
        const PlaySetup setup{.random = Random(3), .flags = {{"against", "expert,Bo"}}};
        MatchPlay play(setup, engine());
        play.start();
        const Tiles rack = play.view().rack;
        const QString nonsense = letters().text(rack);
        QCOMPARE(
            play.submit(parseMove("8H " + nonsense, Grid(15), engine()->squares, letters()))->cause,
            nonsense + " is not in the word list.");
        QCOMPARE(play.standing(), Standing::Unplayed);
        while (!play.isOver()) {
            MatchPlay resumed(setup, engine());
            QVERIFY(resumed.restore(play.state()));
            const Move move = computerMove(Strength::Clever, *engine(), play.view(), Random(2));
            QVERIFY(!play.submit(Laying{move}) && !resumed.submit(Laying{move}));
            QCOMPARE(resumed.state(), play.state());
        }
        QJsonObject cheat = play.state();
        cheat["bag"] = "ZZZ";
        QVERIFY(!MatchPlay(setup, engine()).restore(cheat));

        const Result<GcgGame> again = parseGcg(play.gcg(), engine());
        QVERIFY(again && again->notices.isEmpty());
        QCOMPARE(again->record.names, play.record().names);
        for (int seat = 0; seat < 3; ++seat)
            QCOMPARE(again->record.scoreOf(seat), play.record().scoreOf(seat));
    }

    void aRecordCarriesItsBoardAndHidesTheRivalsTiles()
    {
        const auto small = *Engine::make(engine()->source, standardTileSet(), Squares::small());
        MatchPlay play({.random = Random(3)}, small);
        play.start();
        QVERIFY(!play.submit(Laying{play.hint()}));
        play.playForComputer(play.thinking()());
        const Result<GcgGame> game = parseGcg(play.gcg(), engine());
        QVERIFY(game && game->notices.isEmpty());
        QCOMPARE(game->engine->squares.size(), 11);
        QCOMPARE(game->record.turns.at(0).rack.size(), rackSize);
        QVERIFY(play.record().turns.at(1).move.used().size() < rackSize);
        QCOMPARE(game->record.turns.at(1).rack.size(),
                 play.record().turns.at(1).move.used().size());
        QCOMPARE(gcgProblem(play.gcg().replace("\"en\"", "\"es\"")),
                 "This game was played in another language: Español.");
    }

    void readsWhatOtherProgramsRecord()
    {
        const Result<GcgGame> game =
            parseGcg("#player1 a Ann Lee\n#player2 b Bo\n#note hello\n"
                     ">a: EHOSTUV 8f HOUSE +16 16\n>b: OSZ K8 SZ +22 22 HOUSES\n>b: OSZ -- -22 0\n"
                     ">a: ATV -3 +0 16\n>b: OSZ 8F (HOUSE)S +10 10\n>b: OZ (challenge) +5 15\n>a: "
                     "(OZ) +22 38\n",
                     engine());
        QVERIFY2(game, qPrintable(game ? QString() : game.problem().message()));
        QCOMPARE(game->record.scoreOf(0), 38);
        QCOMPARE(game->record.scoreOf(1), 15);
        QCOMPARE(lessonOf(*engine(), game->record, 1).strangeWords, QStringList{"SZ"});
        QCOMPARE(gcgProblem(">a: EHOSTUV 8F HOUSE +16 16\n>b: ABCDEFG K8 SO +13 13"),
                 "Line 2: The rack does not hold those tiles.");
        QVERIFY(gcgProblem(">a: EHOSTUV 8F HOUSE +24 24")
                    .endsWith("Choose the board that this game was played on."));
        QVERIFY(gcgProblem(">a: nonsense").startsWith("Line 1"));
    }

    void theCoachSaysWhy()
    {
        const Record record{{"Ann", "Bo"},
                            {{0, *letters().rack(u"AINOSTT"),
                              parseMove("8H TO", Grid(15), engine()->squares, letters())->move}}};
        const Lesson lesson = lessonOf(*engine(), record, 0);
        QCOMPARE(lesson.whyFamiliar,
                 QString("STATION lays all seven tiles and takes the bonus, for %1 point(s) more.")
                     .arg(lesson.familiar.score - 4));
        QVERIFY(lesson.cost > 40);
        const Record better{record.names, {{0, record.turns.first().rack, lesson.best}}};
        QCOMPARE(lessonOf(*engine(), better, 0).cost, 0);
    }

    void typingStepsOverTheBoardAndUsesPairsAndBlanks()
    {
        const Letters spanish = *Letters::of(*namedTileSet("es", "international"), Alphabet("es"));
        const Grid grid = *Grid::parse(u"5/5/1O3/5/5", spanish);
        Draft draft;
        draft.start(spanish, grid, *spanish.rack(u"C[CH]?"));
        draft.setCursor(QPoint(0, 2), false);
        for (const QChar key : QString("COCHE"))
            QVERIFY(draft.type(key));
        const Squares plain = *Squares::parse(QString(".....\n").repeated(5));
        QCOMPARE(moveText(layingOf(draft.placed(), grid, plain, spanish)->move, spanish),
                 "3A CO[CH]e");
        QVERIFY(!draft.type(u'S'));
        draft.erase();
        QCOMPARE(draft.tiles().last().tile, blank);
    }

    void theDailyIsTheSameWhateverIsPlayed()
    {
        const auto small =
            *Engine::make(*WordRepository::builtIn(), standardTileSet(), Squares::small());
        const PlaySetup setup{.random = Random(), .day = QDate(2027, 3, 1)};
        DailyBoardPlay passer(setup, small);
        DailyBoardPlay finder(setup, small);
        passer.start();
        finder.start();
        for (int turn = 0; turn < DailyBoardPlay::turnCount; ++turn) {
            QCOMPARE(passer.view().rack, finder.view().rack);
            QVERIFY(!passer.submit(Laying()));
            QVERIFY(!finder.submit(Laying{passer.record().turns.last().laid()}));
        }
        QCOMPARE(passer.verdict(), "0% of the best");
        QCOMPARE(finder.marks(), "●●●●●●●● 100% of the best");
    }
};

WORDHALL_TEST(BoardTest)

} // namespace wordhall

#include "board_test.moc"
