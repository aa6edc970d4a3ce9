#include "core/limits.h"
#include "core/tile_letters.h"
#include "format_samples.h"
#include "formats/tile_files.h"
#include "support/test_registry.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

class TileFileTest : public QObject {
    Q_OBJECT

private slots:
    void readsRows_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("values");
        QTest::addColumn<QString>("notice");
        const auto row = [](const char* tag, const char* text, const char* values = "",
                            const char* notice = "") {
            QTest::newRow(tag) << text << values << notice;
        };
        row("commas", "A, 10\n\nÉ, 2\n\n?, 1");
        row("byte-order mark", "\uFEFFA, 10\r\né, 2\r\n?, 1\r\n");
        row("other separators", "a:10\nE\u0301\t\t2\n?;1");
        row("spaces", "  A   10\nÉ = 2\n? - 1");
        row("spreadsheet", "sep=;\n\"A\";\"10,0\";;\nÉ;2.00;;\n;;;\n?;1E+00;;");
        row("markers", "1. A, 10\n2) É, 2\n- ?, 1");
        row("count first", "10 A\n2 É\n1 blank");
        row("comments", "# my set\nA, 10 # many\nÉ, 2\n?, 1");
        row("values", "A,10,1\nÉ 2 3\n?;1;0", "?0 A1 É3");
        row("some values", "A,10,\nÉ,2,3\n?,1", "É3");
        row("title", "A set of tiles\nA,10\nÉ,2\n?,1", "", "Line 1: “A set of tiles”");
        row("title and header", "Set 2\nLetter,Count\nA,10\nÉ,2\n?,1", "", "Line 2");
        row("header gives order", "No;Letter;Points;Count\n1;A;1;10\n2;É;3;2\n3;?;0;1", "?0 A1 É3",
            "Line 1");
        row("quoted space", "letter,count\n\" \",1\nA,10\nÉ,2", "", "Line 1");
        row("bare space", "A,10\n ,1\nÉ,2");
        row("quoted space among spaces", "\"A\" \"10\"\n'É' 2\n' ' 1");
        row("repeated letter", "A,a,10,1\nÉ,é,2,3\n?,?,1,0", "?0 A1 É3", "repeats the letter");
        row("repeated letter among spaces", "A a 10\nÉ é 2\n? ? 1", "", "repeats the letter");
        row("further columns", "A;10;1;vowel;9%\nÉ;2;3;vowel\n?;1;0", "?0 A1 É3", "passed over");
        row("one a line", "a 1\na 1\né 3\nA 1\na 1\na 1\na 1\na 1\na 1\na 1\na 1\nÉ 3\n? 0",
            "?0 A1 É3", "one tile");
        row("total", "A,10\nÉ,2\n?,1\nTotal,13", "", "Line 4");
    }

    void readsRows()
    {
        QFETCH(QString, text);
        QFETCH(QString, notice);
        const auto tiles = parseBagFile(BagFileKind::Tiles, text.toUtf8(), sampleName);
        QVERIFY2(tiles, qPrintable(tiles ? QString() : tiles.problem().message()));
        QCOMPARE(spelledOut(tiles->counts), "?1 A10 É2");
        QTEST(spelledOut(tiles->values), "values");
        VERIFY_NOTICES(tiles->notices, notice);
    }

    void namesTheFault_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* tag, const char* text, const char* cause) {
            QTest::newRow(tag) << text << cause;
        };
        row("word for a count", "A, 1\n\nB, two", "sample.txt, line 3: The count of B");
        row("first row", "B, two\nA, 1", "line 1: The count of B");
        row("negative", "A -1", "not “-1”");
        row("too many", "A, 1001", "from 0 to 1000");
        row("fraction", "A;1,5", "not “1,5”");
        row("thousand", "A,1,000", "line 1");
        row("thousand with point", "A, 1.000", "not “1.000”");
        row("no count", "A, 1\nB", "line 2");
        row("empty count", "A,,1", "The count of A");
        row("bad value", "A, 1, x", "The value of A");
        row("two rows in one", "A 1 B 2", "line 1");
        row("twice", "A, 1\nB, 1\na, 2", "line 3: The letter A is listed twice.");
        row("twice with values", "A,1,1\nA,1,1", "line 2: The letter A is listed twice.");
        row("pair twice", "CH, 1\n[ch], 2", "line 2: The letter CH is listed twice.");
        row("three letters", "A, 1\nSCH, 1", "line 2: “SCH” is not a tile");
        row("two full rows in one", "A,9,1,B,2,3", "line 1");
        row("text among rows", "A, 1\nand so on\nB, 1", "line 2");
        row("all zero", "A, 0", "no tiles");
        row("empty", "", "no letters");
        row("pickle", "(dp0\nVa\nI1\ns.", "Python pickle");
    }

    void namesTheFault()
    {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        VERIFY_REFUSED(parseBagFile(BagFileKind::Tiles, text.toUtf8(), sampleName), cause);
    }

    void readsTwoLetterTiles_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("plain") << "CH,1,5\nll,2,8\nA,3,1";
        QTest::newRow("bracketed") << "[CH],[ch],1,5,0\n[LL],[ll],2,8,0\nA,a,3,1,1";
        QTest::newRow("header") << "Count;Letter;Value\n1;Ch;5\n2;L·L;8\n3;A;1";
        QTest::newRow("one a line") << "ch 5\nll 8\nll 8\na 1\na 1\na 1";
    }

    void readsTwoLetterTiles()
    {
        QFETCH(QString, text);
        const auto tiles = parseBagFile(BagFileKind::Tiles, text.toUtf8(), sampleName);
        QVERIFY2(tiles, qPrintable(tiles ? QString() : tiles.problem().message()));
        const QChar ch = *pairTile(u'C', u'H');
        const QChar ll = *pairTile(u'L', u'L');
        QCOMPARE(tiles->counts, (LetterNumbers{{ch, 1}, {ll, 2}, {u'A', 3}}));
        QCOMPARE(tiles->values, (LetterNumbers{{ch, 5}, {ll, 8}, {u'A', 1}}));
        QCOMPARE(writtenTiles(QString(ch) + u'A' + ll), "[CH]A[LL]");
    }

    void tellsBagFilesFromWordLists()
    {
        const QTemporaryDir folder;
        const auto kindOf = [&folder](const QString& name, const QByteArray& bytes) {
            QFile file(folder.filePath(name));
            if (file.open(QFile::WriteOnly))
                file.write(bytes);
            file.close();
            return bagFileKindOf(file.fileName());
        };
        QCOMPARE(kindOf("bag.txt", "A, 9\nCH, 1"), BagFileKind::Tiles);
        QCOMPARE(kindOf("faulty.txt", "A, 9\nCH, 1\nB, two"), BagFileKind::Tiles);
        QCOMPARE(kindOf("points.txt", "A, 1"), BagFileKind::Scores);
        QCOMPARE(kindOf("set.json", R"({"a": 1})"), BagFileKind::Scores);
        QCOMPARE(kindOf("frequent.txt", "a 123\nof 99\nthe 80"), std::nullopt);
    }

    void followsTheLanguage()
    {
        QCOMPARE(spelledOut(parseBagFile(BagFileKind::Tiles, "i 7\nı 4", {}, "tr")->counts),
                 "I4 İ7");
    }

    void enforcesTheSizeLimit()
    {
        QByteArray bytes = QByteArray("A, 1000").leftJustified(limits::tileFileBytes, '\n');
        QVERIFY(parseBagFile(BagFileKind::Tiles, bytes, {}));
        bytes += '\n';
        VERIFY_REFUSED(parseBagFile(BagFileKind::Tiles, bytes, {}), "limit of 1 MiB");
        VERIFY_REFUSED(parseBagFile(BagFileKind::Scores, bytes, {}), "limit of 1 MiB");
    }
};

WORDHALL_TEST(TileFileTest)
#include "tile_file_test.moc"
