#include "core/tile_letters.h"
#include "support/test_registry.h"
#include "word_samples.h"
#include "words/hooks.h"

using namespace wordhall;
using namespace wordhall::testing;

class WordQueryTest : public QObject {
    Q_OBJECT

    static LetterNumbers values()
    {
        LetterNumbers values{{*pairTile(u'C', u'H'), 5}, {*pairTile(u'L', u'L'), 8}};
        for (char16_t letter = u'A'; letter <= u'Z'; ++letter)
            values[letter] = letter == u'X' ? 8 : 1;
        return values;
    }

    static QString found(const QString& list, const QString& rack, const QString& pattern,
                         WordQuery query = {})
    {
        const RackSolver indexed(listOf(list), values());
        const RackSolver scanning(listOf(list), values(), RackSolver::Indexing::None);
        const Result<WordPattern> parsed = WordPattern::parse(pattern, indexed.alphabet());
        if (!parsed)
            return parsed.problem().cause;
        query.pattern = *parsed;
        if (rack.isEmpty())
            return withScores(indexed.search(query));
        const Result<Rack> tiles = indexed.parseRack(rack);
        if (!tiles)
            return tiles.problem().cause;
        const QList<ScoredWord> words = indexed.solve(*tiles, query);
        return words == scanning.solve(*tiles, query) ? withScores(words) : "index and scan differ";
    }

private slots:
    void boardLettersAreNotTakenFromTheRack()
    {
        const QString list = "tax rex ex ox axe retain taxer cat cats scat";
        QCOMPARE(found(list, "retain", "*x"), "");
        QCOMPARE(found(list, "retain", "*x", {.onBoard = true}), "tax 10, rex 10, ex 9");
        QCOMPARE(found(list, "?", "*x", {.onBoard = true}), "ox 8, ex 8");
        QCOMPARE(found(list, "s", "*cat*", {.onBoard = true}), "scat 4, cats 4");
        QCOMPARE(found(list, "ret", "[at]*x", {.onBoard = true}), "");
        QCOMPARE(found(list, "tar", "*x*", {.onBoard = true, .usesAllTiles = true}), "");
        QCOMPARE(found(list, "tare", "*x*", {.onBoard = true, .usesAllTiles = true}), "taxer 12");
    }

    void aBlankIsMarkedWhereTheBoardIsNot()
    {
        const RackSolver solver(listOf("eye"), values());
        const WordQuery query{.pattern = *WordPattern::parse("*e", Alphabet()), .onBoard = true};
        QCOMPARE(solver.solve(Rack("Y?"), query).first().blankPlaces, 1U);
    }

    void filtersByLetters()
    {
        const QString list = "bat bet bit but beet tab";
        QCOMPARE(found(list, "", "b[aei]t"), "bit 3, bet 3, bat 3");
        QCOMPARE(found(list, "", "b[^aei]t"), "but 3");
        QCOMPARE(found(list, "", "b[a-e]*"), "beet 4, bet 3, bat 3");
        QCOMPARE(found(list, "", "", {.contains = "EE"}), "beet 4");
        QCOMPARE(found(list, "", "", {.contains = "TB", .excludes = "EIU"}), "tab 3, bat 3");
        QCOMPARE(found(list, "bte?", "", {.usesAllTiles = true}), "beet 3");
        for (const char* faulty : {"b[ae", "[]", "[a*]", "[e-a]"})
            QCOMPARE(found(list, "", faulty), "Write a choice of letters as [aeiou].");
    }

    void twoLetterTilesAreUsedWhole()
    {
        const QString list = "leche calle hace ala cal";
        QCOMPARE(found(list, "[CH]ELE[LL]AC", ""), "calle 11, leche 8, cal 3");
        QCOMPARE(found(list, "[ll]aa", ""), "");
        QCOMPARE(found(list, "callee[LL]", "*e"), "calle 11");
        QCOMPARE(found(list, "calle", "*e"), "calle 5");
        QCOMPARE(found(list, "[CH]EL?", "l*"), "leche 7");
        QCOMPARE(found(list, "[RR]A", ""), "The tile RR has no value.");
        QCOMPARE(found(list, "[CHA", ""), "Write a tile with two letters as [CH].");
        QCOMPARE(Rack::parse(u"[ch]e?", Alphabet())->text(), "[CH]E?");
    }

    void findsHooks()
    {
        const RackSolver solver(listOf("are dare bare care area ares ear"), values());
        const QList<ScoredWord> words = solver.solve(Rack("ARE"));
        QCOMPARE(withScores(words), "ear 3, are 3");
        QCOMPARE(hooksOf(words, solver), (QList<Hooks>{{}, {"bcd", "as"}}));
        const RackSolver french(listOf("été étés jeté jeta", "fr"), values());
        QCOMPARE(hooksOf(french.solve(Rack("ETE")), french), (QList<Hooks>{{"j", "s"}}));
    }
};

WORDHALL_TEST(WordQueryTest)
#include "word_query_test.moc"
