#include "format_samples.h"
#include "support/test_registry.h"

#include <QDir>
#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

class ScoreFileTest : public QObject {
    Q_OBJECT

    static constexpr auto pickledScores = "?0 A1 B3 Q10 É300";

    static QByteArray pickleFixture(const QString& name)
    {
        return *readFileBytes(formatsFixture("pickles/" + name), 1 << 20);
    }

    static void addScorePickles()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QStringList names = QDir(formatsFixture("pickles")).entryList({"*-scores-*.dat"});
        QCOMPARE(names.size(), 11);
        for (const QString& name : names)
            QTest::newRow(qPrintable(name)) << pickleFixture(name);
    }

private slots:
    void readsText_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("notice");
        const auto row = [](const char* tag, const char* text, const char* notice = "") {
            QTest::newRow(tag) << text << notice;
        };
        row("rows", "A, 1\né, 10\n?, 0");
        row("header", "letter,score\nA,1\nÉ,10\n?,0", "Line 1");
        row("tile file", "A,9,1\nÉ,1,10\n?,2,0", "Only the value");
        row("JSON", "{\"a\": 1,\n \"\\u00e9\": 10.0, \" \": \"0\"}");
        row("both cases", R"({"a": 1, "A": 1, "É": 10, "?": 0})");
        row("Python", "# scores\n{'a': 1, 'é': 10, '': 0,}");
        row("code fence", "```json\n{\"a\": 1, \"é\": 10, \"?\": 0}\n```");
    }

    void readsText()
    {
        QFETCH(QString, text);
        QFETCH(QString, notice);
        const auto scores = parseBagFile(BagFileKind::Scores, text.toUtf8(), sampleName);
        QCOMPARE(spelledOut(scores), "?0 A1 É10");
        VERIFY_NOTICES(scores->notices, notice);
    }

    void namesTheFault_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* tag, const char* text, const char* cause) {
            QTest::newRow(tag) << text << cause;
        };
        row("same key", "{\"a\": 1,\n\"a\": 1}",
            "sample.txt, line 2: The letter A is listed twice.");
        row("cases differ", R"({"a": 1, "A": 2})", "listed twice");
        row("fraction", R"({"a": 1.5})", "not “1.5”");
        row("null", R"({"a": null})", "not “null”");
        row("nested", R"({"a": {"b": 1}})", "JSON object");
        row("cut short", R"({"a": 1, "b": 1)", "JSON object");
        row("empty object", "{}", "no letters");
        row("function call", "cmath\nsqrt\n(I4\ntR.", "calls a function");
        row("call in a value", "(dp0\nVa\ncmath\nsqrt\n(I4\ntRs.", "calls a function");
        row("pickled list", "(lp0\nI1\na.", "not a dictionary");
        row("pickled number key", "(dp0\nI1\nI1\ns.", "not a dictionary");
        row("pickled dictionary value", "(dp0\nVa\n(dp1\ns.", "not a dictionary");
        row("pickled boolean", "(dp0\nVa\nI01\ns.", "not “True”");
        row("pickled negative", "(dp0\nVa\nI-1\ns.", "not “-1”");
        row("two pickles", "(dp0\nVa\nI1\ns.(dp0\n.", "damaged");
    }

    void namesTheFault()
    {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        VERIFY_REFUSED(parseBagFile(BagFileKind::Scores, text.toUtf8(), sampleName), cause);
    }

    void readsPickles_data() { addScorePickles(); }
    void readsPickles()
    {
        QFETCH(QByteArray, bytes);
        const auto scores = parseBagFile(BagFileKind::Scores, bytes, sampleName);
        QCOMPARE(spelledOut(scores), pickledScores);
        VERIFY_NOTICES(scores->notices, "");
        QCOMPARE(spelledOut(parseBagFile(BagFileKind::Scores, bytes + "\r\n", {})), pickledScores);
    }

    void refusesTruncatedPickles_data() { addScorePickles(); }
    void refusesTruncatedPickles()
    {
        QFETCH(QByteArray, bytes);
        for (qsizetype length = 1; length < bytes.size(); ++length)
            VERIFY_REFUSED(parseBagFile(BagFileKind::Scores, bytes.first(length), {}), "cut short");
    }

    void neverMisreadsEditedPickles_data() { addScorePickles(); }
    void neverMisreadsEditedPickles()
    {
        QFETCH(QByteArray, bytes);
        const auto replaced = [&bytes](char before, const char* after) {
            return QByteArray(bytes).replace(before, after);
        };
        const QString asLatin1 = QString::fromLatin1(bytes);
        for (const QByteArray& edited :
             {replaced('\n', "\r\n"), replaced('\n', "\r"), replaced('\0', " "), replaced('\0', ""),
              asLatin1.toUtf8(), QString::fromUtf8(bytes).toUtf8(),
              QByteArray("\xEF\xBB\xBF" + bytes), encodedAs(QStringConverter::Utf16LE, asLatin1)}) {
            const auto scores = parseBagFile(BagFileKind::Scores, edited, {});
            if (scores && spelledOut(scores) != QString(pickledScores))
                VERIFY_NOTICES(scores->notices, "Check the values");
        }
    }

    void readsProtocol0WithAnyLineEnd()
    {
        for (const char* lineEnd : {"\r\n", "\r", "\r\r\n"}) {
            const QByteArray bytes = pickleFixture("python2-scores-0.dat").replace('\n', lineEnd);
            QCOMPARE(spelledOut(parseBagFile(BagFileKind::Scores, bytes, {})), pickledScores);
        }
    }

    void refusesPicklesThatNameAClass()
    {
        for (const char* name :
             {"python3-ordered-0.dat", "python3-ordered-2.dat", "python3-ordered-4.dat"})
            VERIFY_REFUSED(readBagFile(BagFileKind::Scores, formatsFixture("pickles/") + name),
                           "names a class");
    }
};

WORDHALL_TEST(ScoreFileTest)
#include "score_file_test.moc"
