#include "brute_force.h"
#include "games/shared/tile_set.h"
#include "games/tiles/tile_bag.h"
#include "support/test_registry.h"
#include "word_samples.h"

using namespace wordhall;
using namespace wordhall::testing;

class SolverPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void equalsBruteForceOnBuiltInWords_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<bool>("familyFilter");
        QTest::addColumn<QStringList>("added");
        QTest::addColumn<QStringList>("hidden");
        QTest::addColumn<QStringList>("chosenRacks");
        QTest::newRow("English") << "en" << true << QStringList() << QStringList()
                                 << QStringList{"HITS", "AEINRS??", "EEEEEEEEEE"};
        QTest::newRow("filter off, my words")
            << "en" << false << QStringList{"tae", "teaa", "téa", "éat", "a-t", "zzyzx"}
            << QStringList{"eat", "at", "tis", "shits", "unknown-word"}
            << QStringList{"HITSS", "TEAA", "ZZY??"};
        QTest::newRow("French") << "fr" << true << QStringList{"cotè"} << QStringList{"côté", "ou"}
                                << QStringList{"COTEUR", "PECHE?"};
    }

    void equalsBruteForceOnBuiltInWords()
    {
        QFETCH(QString, language);
        QFETCH(bool, familyFilter);
        QFETCH(QStringList, added);
        QFETCH(QStringList, hidden);
        QFETCH(QStringList, chosenRacks);
        const TileSet set = standardTileSet(language);
        BruteForce expected(set.values);
        QFile source(WORDHALL_SOURCE_DIR "/resources/words/" + language + "/words.txt");
        QVERIFY(source.open(QFile::ReadOnly));
        QStringList newWords = added;
        for (const QString& line : QString(source.readAll()).split(u'\n', Qt::SkipEmptyParts)) {
            const QString word = line.section(u'\t', 0, 0);
            newWords.removeOne(word);
            if (!hidden.contains(word) && !(familyFilter && line.at(word.size() + 2) == u'b'))
                expected.add(word, Familiarity(line.at(word.size() + 1).digitValue()));
        }
        for (const QString& word : newWords)
            expected.add(word, word.size() <= 4 ? Familiarity::Common : Familiarity::Uncommon);
        compare(dictionary(language, {familyFilter, Spelling::Relaxed, added, hidden}), set,
                expected, chosenRacks, 7);
    }

    void equalsBruteForceOnLists_data()
    {
        QTest::addColumn<QString>("letters");
        QString many = "abcdefghijklmnopqrstuvwxyzαβγδεζηθικλμνξοπρστυφχψω";
        for (char16_t letter = u'а'; letter <= u'я'; ++letter)
            many += letter;
        QTest::newRow("many repeats") << "abc";
        QTest::newRow("accents and hyphens") << "aeéèœstß-";
        QTest::newRow("63 letters") << many.left(63);
        QTest::newRow("64 letters") << many.left(64);
        QTest::newRow("82 letters") << many;
        QTest::newRow("far code points") << "აბგდე一二三";
    }

    void equalsBruteForceOnLists()
    {
        QFETCH(QString, letters);
        Random random(letters.size());
        QStringList texts;
        while (texts.size() < 2000) {
            const qsizetype longest = texts.size() % 4 == 0 ? 22 : 5;
            texts.append(randomText(letters, 1 + random.below(longest), random));
        }
        texts.removeDuplicates();
        const WordRepository words = listOf(texts.join(u' '), "en", {.familyFilter = false});
        TileSet set;
        for (const QChar key : Alphabet().keysOf(letters)) {
            set.counts[key] = 12;
            set.values[key] = int(random.below(5));
        }
        BruteForce expected(set.values);
        for (const WordId id : words.allWords())
            expected.add(words.word(id), words.familiarity(id));
        compare(words, set, expected, {}, 31);
    }

private:
    static QString randomText(const QString& letters, qsizetype length, Random& random)
    {
        QString text;
        while (text.size() < length)
            text += letters.at(random.below(letters.size()));
        return text;
    }

    static void compare(const WordRepository& words, const TileSet& set, const BruteForce& expected,
                        QStringList racks, int randomRacks)
    {
        Random random(7);
        for (int count = 0; count < randomRacks; ++count) {
            TileBag bag(set.counts);
            QString tiles(random.below(2) * (1 + random.below(limits::rackBlanks)), blankTile);
            for (qsizetype left = 1 + random.below(limits::rackTiles - tiles.size()); left > 0;
                 --left)
                tiles.insert(random.below(tiles.size() + 1), bag.draw(random));
            racks.append(tiles);
        }
        const RackSolver solvers[] = {{words, set.values},
                                      {words, set.values, RackSolver::Indexing::None}};
        for (qsizetype at = 0; at < racks.size(); ++at) {
            const QString& tiles = racks.at(at);
            const QString pattern = randomText(tiles.left(2) + "?**", 1 + random.below(4), random);
            const BruteForce::Query narrow{pattern, int(2 + random.below(2)),
                                           int(3 + random.below(8)), random.below(2) == 0};
            const WordQuery query{*WordPattern::parse(pattern, solvers[0].alphabet()),
                                  narrow.minLength, narrow.maxLength, narrow.commonOnly};
            const QList<ScoredWord> all = expected.solve(tiles, {});
            const QList<ScoredWord> some = expected.solve(tiles, narrow);
            const RackSummary summary{int(all.size()), all.value(0).score};
            const QByteArray label = (tiles + u' ' + pattern).toUtf8();
            for (const RackSolver& solver : solvers) {
                QVERIFY2(solver.solve(Rack(tiles)) == all, label);
                QVERIFY2(solver.solve(Rack(tiles), query) == some, label);
                QVERIFY2(solver.summarise(Rack(tiles)) == summary, label);
            }
            if (at % 10 == 0)
                QVERIFY2(solvers[0].search(query) == expected.solve({}, narrow), label);
        }
    }
};

WORDHALL_TEST(SolverPropertyTest)
#include "solver_property_test.moc"
