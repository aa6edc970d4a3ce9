#include "formats/word_list_reader.h"
#include "games/shared/tile_set.h"
#include "support/test_registry.h"
#include "word_samples.h"

using namespace wordhall;
using namespace wordhall::testing;

class SolverTest : public QObject {
    Q_OBJECT

    const QString m_nineteen = "feeze 17, feaze 17, faze 16, fiz 15, fez 15, zee 12, fice 9, "
                               "face 9, cafe 9, fie 6, fee 6, if 5, ice 5, fa 5, ef 5, cee 5, "
                               "ace 5, ai 2, ae 2";

    static RackSolver solverFor(const WordRepository& words)
    {
        return {words, tileSetFor(words).values};
    }

private slots:
    void solvesRacks_data()
    {
        QTest::addColumn<WordRepository>("words");
        QTest::addColumn<QString>("rack");
        QTest::addColumn<QString>("found");
        QTest::newRow("worked example")
            << listOf("a ace ae ai cafe cee ef fa face faze feaze fee feeze fez fice fie fiz fizz "
                      "freeze ice if zee")
            << "zaefieec" << m_nineteen;
        QTest::newRow("real tile before blank") << listOf("fez") << "FEZ?"
                                                << "fez 15";
        QTest::newRow("blank scores nothing") << listOf("fez") << "F E ?"
                                              << "fez 5";
        QTest::newRow("letters alone") << listOf("x-ray,a ray,ray") << "XRAYA"
                                       << "ray 6";
        QTest::newRow("same tiles count once, as the more familiar")
            << listOf("mure mûre", "fr") << "MURE"
            << "mûre 5";
        QTest::newRow("ß is two tiles") << listOf("fuß maß", "de") << "FUSSMA"
                                        << "fuß 7, maß 6";
        QTest::newRow("Ñ sorts after N") << listOf("ña na oa", "es") << "A?"
                                         << "oa 1, ña 1, na 1";
        QTest::newRow("N is not Ñ") << listOf("año", "es") << "ANO"
                                    << "";
        QTest::newRow("twenty tiles") << listOf("abcdefghijklmnopqrst") << "TSRQPONMLKJIHGFED???"
                                      << "abcdefghijklmnopqrst 49";
    }

    void solvesRacks()
    {
        QFETCH(WordRepository, words);
        QFETCH(QString, rack);
        for (const auto mode : {RackSolver::Indexing::ForManyRacks, RackSolver::Indexing::None}) {
            const RackSolver solver(words, tileSetFor(words).values, mode);
            QTEST(withScores(solver.solve(*solver.parseRack(rack))), "found");
        }
    }

    void solvesTheWorkedExampleOnTheRealFiles()
    {
        if (outsideFile("CROSSWD.TXT").isEmpty())
            QSKIP("CROSSWD.TXT is not beside the repository");
        QStringList notices;
        const Result<TileSet> set = combineTileSet(
            {}, *readBagFile(BagFileKind::Tiles, outsideFile("Game_Tiles.txt")),
            *readBagFile(BagFileKind::Scores, outsideFile("tile_scores.dat")), notices);
        QCOMPARE(*set, standardTileSet());
        const RackSolver solver(WordRepository::fromList(*readWordList(outsideFile("CROSSWD.TXT"))),
                                set->values);
        QCOMPARE(withScores(solver.solve(Rack("ZAEFIEEC"))), m_nineteen);
    }

    void marksThePlacesOfBlanks()
    {
        const RackSolver solver = solverFor(listOf("fez"));
        QCOMPARE(solver.solve(Rack("FEZ?")).first().blankPlaces, 0U);
        QCOMPARE(solver.solve(Rack("FE?")).first().blankPlaces, 0b100U);
    }

    void findsAnAddedWord()
    {
        const RackSolver solver = solverFor(dictionary("en", {.added = {"emoji", "jiom"}}));
        QVERIFY(withScores(solver.solve(Rack("IJOME"))).contains("emoji 14"));
        QVERIFY(withScores(solver.solve(Rack("IJOME"))).contains("jiom 13"));
    }

    void hidingOneSpellingLeavesTheOther()
    {
        const auto solve = [](const QStringList& hidden) {
            const RackSolver solver = solverFor(dictionary("fr", {.hidden = hidden}));
            return withScores(solver.solve(Rack("OU")));
        };
        QCOMPARE(solve({"ou"}), "où 2");
        QCOMPARE(solve({"où"}), "ou 2");
        QCOMPARE(solve({"ou", "où"}), "");
    }

    void givesTheReasonForABadRack_data()
    {
        QTest::addColumn<QString>("rack");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << " "
                               << "no tiles";
        QTest::newRow("digit") << "AB3"
                               << "“3” is not a letter";
        QTest::newRow("long") << QString(21, u'A') << "at most 20 tiles";
        QTest::newRow("blanks") << "A????"
                                << "at most 3 blanks";
        QTest::newRow("no value") << "AЖ"
                                  << "Ж has no value";
    }

    void givesTheReasonForABadRack()
    {
        QFETCH(QString, rack);
        QFETCH(QString, cause);
        const Result<Rack> parsed = solverFor(listOf("cat")).parseRack(rack);
        QVERIFY(!parsed);
        QVERIFY2(parsed.problem().cause.contains(cause), qPrintable(parsed.problem().cause));
    }

    void searchesByPattern()
    {
        const RackSolver solver = solverFor(listOf("cat cats cut coat act ct"));
        QCOMPARE(withScores(solver.search({*WordPattern::parse("c?t*", Alphabet())})),
                 "cats 6, cut 5, cat 5");
        QVERIFY(WordPattern::parse("c+t", Alphabet()).problem().cause.contains("“+”"));
        const WordPattern manyStars =
            *WordPattern::parse(QString("*a").repeated(30) + "b", Alphabet());
        QVERIFY(!manyStars.matches(QString(64, u'A')));
    }
};

WORDHALL_TEST(SolverTest)
#include "solver_test.moc"
