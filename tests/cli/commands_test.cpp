#include "support/test_registry.h"
#include "terminal.h"

#include "core/limits.h"

#include <QJsonDocument>
#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

class CommandsTest : public QObject {
    Q_OBJECT

    Terminal m_terminal;

    static bool canLimitMemory()
    {
#if defined(Q_OS_LINUX) && !defined(__SANITIZE_ADDRESS__) && !__has_feature(address_sanitizer)
        return true;
#else
        return false;
#endif
    }

private slots:
    void initTestCase()
    {
        m_terminal.write("few.txt", "Fez\nfee\nfizz\nzee\nice cream\nfez\nif\n");
        m_terminal.write("clues.txt", "dog: a friend\nCat: a pet\n");
        m_terminal.write("pairs.txt", "red fox\nice cream\n");
        m_terminal.write("rude.txt", "fuck\nscrap\nR2D2\n");
        m_terminal.write("values.txt", "F, 1\nE, 2\nZ, 3\n");
        m_terminal.write("bad-tiles.txt", "A, 10\nC, 2\nB, two\n");
        m_terminal.write("small-bag.txt", "A, 15\n");
        m_terminal.write("racks.txt", "fez\r\n\r\n FE? \r\nQQ");
        m_terminal.write("utf16.txt", QByteArray("\xFF\xFE"
                                                 "F\0E\0Z\0\n\0",
                                                 10));
        m_terminal.write("long-line.txt", QByteArray(2 * limits::mebibyte, 'A'));
        QVERIFY(QFile::resize(m_terminal.write("huge.txt", ""), limits::wordFileBytes + 1));
    }

    void prints_data()
    {
        QTest::addColumn<QString>("out");
        const auto row = [](const char* command, const char* out) {
            QTest::newRow(command) << out;
        };
        row("solve zaefieec --words few.txt",
            "Word Scores and Words\n1: fez - 15 points\n2: zee - 12 points\n3: fee - 6 points\n"
            "4: if - 5 points\n");
        row("solve ZAEFIEEC --words few.txt --pattern ?ee --json",
            R"({"rack":"ZAEFIEEC","hidden":0,"words":[{"word":"zee","score":12},)"
            R"({"word":"fee","score":6}]})"
            "\n");
        row("solve FEZ? --words few.txt --pattern *z",
            "Word Scores and Words\n1: fez - 15 points\n");
        row("solve FE? --words few.txt --pattern *z",
            "Word Scores and Words\n1: fez - 5 points (blank as Z)\n");
        row("solve FEZ --words few.txt --scores values.txt",
            "Word Scores and Words\n1: fez - 6 points\n");
        row("solve QQ", "Word Scores and Words\nNo words.\n");
        row("solve --batch racks.txt --words few.txt", "FEZ\t1\t15\nFE?\t3\t5\nQQ\t0\t0\n");
        row("solve --batch racks.txt --words few.txt --pattern i*",
            "FEZ\t0\t0\nFE?\t1\t4\nQQ\t0\t0\n");
        row("solve --batch utf16.txt --words few.txt --json",
            "{\"rack\":\"FEZ\",\"count\":1,\"best\":15}\n");
        row("solve --batch -", "");
        row("words --words few.txt", "fee\nfez\nfizz\nice cream\nif\nzee\n");
        row("words --words clues.txt --json",
            R"({"entries":[{"also":[],"categories":[],"category":"","clue":"a pet","sentence":"",)"
            R"("word":"cat","written":"Cat"},{"also":[],"categories":[],"category":"",)"
            R"("clue":"a friend","sentence":"","word":"dog","written":"dog"}],"hidden":0})"
            "\n");
        row("words --words clues.txt --columns -,word --encoding cp1252", "a friend\na pet\n");
        row("words --words pairs.txt --layout lines", "ice cream\nred fox\n");
        row("words --words pairs.txt --layout words", "cream\nfox\nice\nred\n");
        row("words --words rude.txt", "scrap\n");
        row("words --words rude.txt --no-filter", "fuck\nscrap\n");
        row("scores", "No scores yet.\n");
    }

    void prints()
    {
        const Finished outcome = m_terminal.run(QTest::currentDataTag());
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        QFETCH(QString, out);
        // The order of keys is not fixed.
        if (out.startsWith(u'{'))
            QCOMPARE(outcome.json(), QJsonDocument::fromJson(out.toUtf8()).object());
        else
            QCOMPARE(outcome.out, out);
    }

    void refuses_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* command, int status, const char* cause) {
            QTest::newRow(command) << status << cause;
        };
        row("--json", 2, "No command");
        row("dance", 2, "dance");
        row("words --colour", 2, "colour");
        row("words --words", 2, "--words");
        row("hangman now", 2, "no argument");
        row("solve", 2, "one rack");
        row("solve AB --batch racks.txt", 2, "one rack");
        row("define", 2, "WORD");
        row("tiles", 2, "--players");
        row("hangman --seed 1.5", 1, "--seed");
        row("words --tier hard", 1, "--tier");
        row("words --layout table", 1, "--layout");
        row("words --language 12", 1, "--language");
        row("words --language pt", 1, "no built-in dictionary");
        row("words --words missing.txt", 1, "missing.txt");
        row("words --words .", 1, "folder");
        row("words --words huge.txt", 1, "100 MiB");
        row("guess --words huge.txt", 1, "100 MiB");
        row("guess --words missing.txt", 1, "missing.txt");
        row("guess --words few.txt", 1, "#");
        row("guess --out missing/out.txt", 1, "out.txt");
        row("guess --continue", 1, "no game");
        row("solve AB1", 1, "1");
        row("solve AB????", 1, "3");
        row("solve ABCDEFGHIJKLMNOPQRSTU", 1, "20");
        row("solve AB --pattern a1", 1, "1");
        row("solve AB --tiles bad-tiles.txt", 1, "bad-tiles.txt, line 3");
        row("solve AB --tiles long-line.txt", 1, "1 MiB");
        row("solve AB --scores long-line.txt", 1, "1 MiB");
        row("solve --batch missing.txt", 1, "missing.txt");
        row("solve --batch long-line.txt", 1, "1 MiB");
        row("solve --batch racks.txt --threads 0", 1, "--threads");
        row("tiles --players A", 1, "2 to 4");
        row("tiles --players A,B,C,D,E", 1, "2 to 4");
        row("tiles --players A,a", 1, "already");
        row("tiles --players A,123456789012345678901234567890123", 1, "32");
        row("tiles --players A,B --sit-out C", 1, "“C”");
        row("tiles --players A,B --games 0", 1, "--games");
        row("tiles --players A,B --hands FEZ", 1, "2 hands");
        row("tiles --players A,B --tiles small-bag.txt", 1, "need 16");
        row("define qqqq", 1, "no meaning");
        row("define casa --language it", 1, "no built-in dictionary");
        row("define orgasm", 1, "family filter");
        row("restore few.txt", 1, "not a Wordhall backup");
        row("backup missing/all.json", 1, "all.json");
    }

    void refuses()
    {
        QFETCH(QString, cause);
        const Finished outcome = m_terminal.run(QTest::currentDataTag());
        QTEST(outcome.status, "status");
        VERIFY_HOLDS(outcome.err, cause);
        QCOMPARE(outcome.out, "");
    }

    void helpAndVersion()
    {
        const Finished help = m_terminal.run("tiles --help");
        QCOMPARE(help.status, 0);
        for (const char* word : {"hangman", "guess", "solve", "define", "restore", "--no-filter"})
            VERIFY_HOLDS(help.out, word);
        VERIFY_HOLDS(m_terminal.run("--version").out, QRegularExpression("^wordhall-cli \\d+\\."));
    }

    void noticesGoToStandardError()
    {
        VERIFY_HOLDS(m_terminal.run("words --words rude.txt").err, "R2D2");
        VERIFY_HOLDS(m_terminal.run("solve --batch -", "\n").err, "no racks");
    }

    void builtInWordsComeInTiersAndLanguages()
    {
        const QStringList all = m_terminal.run("words").lines();
        const QStringList everyday = m_terminal.run("words --tier everyday").lines();
        const QStringList tricky = m_terminal.run("words --tier tricky").lines();
        QVERIFY(all.size() >= 170'000 && std::is_sorted(all.begin(), all.end()));
        QVERIFY(everyday.contains("house") && !everyday.contains("fanegada"));
        QVERIFY(!tricky.isEmpty() && !tricky.contains("house"));
        VERIFY_HOLDS(m_terminal.run("solve SUAH --language de").out, ": haus - ");
        VERIFY_HOLDS(m_terminal.run("solve OÑA --language es").out, ": año - ");
        VERIFY_HOLDS(m_terminal.run("solve TAHC --language fr-CA").out, ": chat - ");
    }

    void defineResolvesInflections()
    {
        VERIFY_HOLDS(m_terminal.run("define Geese").out, "goose (noun): ");
        const QJsonObject json = m_terminal.run("define geese --json").json();
        QCOMPARE(json["meanings"][0]["lemma"].toString(), "goose");
    }

    void classroomFilesGiveTheNineteenWords()
    {
        const QString data = WORDHALL_SOURCE_DIR "/../shared/data/";
        if (!QFile::exists(data + "CROSSWD.TXT"))
            QSKIP("The classroom files are not here.");
        const Finished outcome = m_terminal.run(
            QString(R"(solve ZAEFIEEC --json --words "%1CROSSWD.TXT" --tiles "%1Game_Tiles.txt" )"
                    R"(--scores "%1tile_scores.dat")")
                .arg(data));
        QStringList found;
        for (const QJsonValue word : outcome.json().value("words").toArray())
            found << word["word"].toString() << QString::number(word["score"].toInt());
        QCOMPARE(found.join(u' '), "feeze 17 feaze 17 faze 16 fiz 15 fez 15 zee 12 fice 9 face 9 "
                                   "cafe 9 fie 6 fee 6 if 5 ice 5 fa 5 ef 5 cee 5 ace 5 ai 2 ae 2");
    }

    void batchKeepsItsOrderAndLineNumbers_data()
    {
        QTest::addColumn<int>("threads");
        QTest::addColumn<QByteArray>("lineEnd");
        QTest::newRow("one thread") << 1 << QByteArray("\n");
        QTest::newRow("three, CRLF") << 3 << QByteArray("\r\n");
        QTest::newRow("eight, CR") << 8 << QByteArray("\r");
    }

    void batchKeepsItsOrderAndLineNumbers()
    {
        QFETCH(int, threads);
        QFETCH(QByteArray, lineEnd);
        QByteArray input;
        QString expected;
        for (int line = 1; line <= 60'000; ++line) {
            QByteArray rack = QByteArray::number(line);
            for (char& digit : rack)
                digit = "ABCDGHJKLM"[digit - '0'];
            rack += line % 3 == 0 ? "FEZ" : "";
            input += (line == 50'000 ? "A1" : rack) + lineEnd;
            if (line != 50'000)
                expected += rack + (line % 3 == 0 ? "\t1\t15\n" : "\t0\t0\n");
        }
        const Finished outcome = m_terminal.run(
            "solve --batch - --words few.txt --threads " + QString::number(threads), input);
        QCOMPARE(outcome.status, 1);
        VERIFY_HOLDS(outcome.err, "line 50000:");
        QVERIFY(outcome.out == expected);
    }

    void limitsHoldInLittleMemory_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("text");
        QTest::newRow("words --words huge.txt") << 1 << "100 MiB";
        QTest::newRow("guess --words huge.txt") << 1 << "100 MiB";
        QTest::newRow("words --words /dev/zero") << 1 << "memory";
        QTest::newRow("solve AB --scores /dev/zero") << 1 << "1 MiB";
        QTest::newRow("solve --batch /dev/zero") << 1 << "1 MiB";
        QTest::newRow("solve 'AEINRSTLCDUOPMGBH?\?\?'") << 0 << "1: ";
        QTest::newRow("solve --batch racks.txt --threads 8") << 0 << "QQ\t0\t0";
        QTest::newRow("words >/dev/full") << 1 << "could not be written";
    }

    void limitsHoldInLittleMemory()
    {
        QFETCH(QString, text);
        if (!canLimitMemory())
            QSKIP("An address-space limit needs Linux and no AddressSanitizer.");
        // No thread's stack fits in what is left.
        const Finished outcome = m_terminal.runShell(
            QString("ulimit -v 150000; ulimit -s 200000; ulimit -t 60; exec \"$0\" ") +
            QTest::currentDataTag());
        VERIFY_HOLDS(outcome.err + outcome.out, text);
        QTEST(outcome.status, "status");
    }
};

WORDHALL_TEST(CommandsTest)
#include "commands_test.moc"
