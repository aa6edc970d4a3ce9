#include "core/limits.h"
#include "format_samples.h"
#include "formats/read_guard.h"
#include "formats/word_list_reader.h"
#include "support/test_registry.h"

#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

class ListEntriesTest : public QObject {
    Q_OBJECT

private slots:
    void cleansWords_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("word");
        const auto row = [](const char* tag, const char* typed, const char* language,
                            const char* word) { QTest::newRow(tag) << typed << language << word; };
        row("hyphen", " X-Ray ", "", "x-ray");
        row("apostrophe", "Don’t", "", "don't");
        row("spaces", "ice \u00A0 cream", "", "ice cream");
        row("decomposed", "ME\u0300RE", "fr", "mère");
        row("Turkish", "IŞIK İÇİ", "tr_TR", "ışık içi");
        row("Turkish ASCII", "KIZ", "tr", "kız");
        row("Greek", "ΣΚΎΛΟΣ", "el", "σκύλος");
        row("vowel signs", "ਬਿੱਲੀ", "pa", "ਬਿੱਲੀ");
        row("ligature", "ﬁsh", "", "fish");
        row("exclamation", "Good night!", "", "good night!");
        row("question", "¿Qué tal?", "es", "¿qué tal?");
        row("comma in a sentence", "Yes, please!", "", "yes, please!");
        row("abbreviations", "St. Kitts a.m.", "", "st. kitts a.m.");
        row("joiner", "\u0645\u06CC\u200C\u0631\u0648\u0645", "fa",
            "\u0645\u06CC\u200C\u0631\u0648\u0645");
        row("optional ending", "quick(ly)", "", "quick");
        row("plural", "tooth (pl. teeth)", "", "tooth");
        row("particle", "(to) run", "", "run");
        row("gender", "bueno/a", "es", "bueno");
        row("plural ending", "die Katze, -n", "de", "die katze");
        row("star", "because*", "", "because");
        row("unsplit list", "cat, dog", "", "");
        row("file name", "words.txt", "", "");
        row("open bracket", "cat (pet", "", "");
        row("digit", "R2D2", "", "");
        row("symbol", "a@b", "", "");
        row("loose hyphen", "-ing", "", "");
        row("no letter", "'", "", "");
        row("loose accent", "\u0301a", "", "");
        row("beyond the basic plane", "𝐀", "", "");
    }

    void cleansWords()
    {
        QFETCH(QString, typed);
        QFETCH(QString, language);
        const WordList list = cleanEntries({{typed}}, language);
        QTEST(spelledOut(list), "word");
        QCOMPARE(list.skippedCount + list.entries.size(), 1);
    }

    void reportsRowsAndRepeats()
    {
        const WordList list =
            cleanEntries({{"cat"}, {}, {"", "lost clue"}, {"CAT", "a\npet"}, {"%1"}}, {});
        QCOMPARE(spelledOut(list), "cat=a pet");
        QCOMPARE(list.duplicateCount, 1);
        QCOMPARE(readingReport(list),
                 QStringList({"Skipped entries: 2.",
                              "Line 3: “lost clue” was skipped. The word is missing.",
                              "Line 5: “%1” was skipped. It contains a digit."}));
    }

    void keepsTheOrderOfALargeList()
    {
        QStringList words;
        for (int number = 0; number < 5000; ++number) {
            QString word = QString::number(number * 7919 % 5000);
            for (QChar& digit : word)
                digit = QChar(u'a' + digit.digitValue());
            words += word;
        }
        const QString repeated = words.join(u' ') + u' ' + words.join(u' ').toUpper();
        const auto list = parseWordList(repeated.toUtf8(), {});
        QCOMPARE(spelledOut(list), words.join(u'/'));
        QCOMPARE(list->duplicateCount, 5000);
    }

    void keepsEveryFieldOfALargeList()
    {
        QByteArray text = "Word,Clue,Category\nParis,,Towns\nNATO\nMcCoy\n";
        for (int number = 0; number < 50000; ++number) {
            QByteArray word = QByteArray::number(number);
            for (char& digit : word)
                digit = char(digit - '0' + 'a');
            text += word + ",it has " + word + '\n';
        }
        text += "paris,a capital\n";
        Result<WordList> packed = parseWordList(text, {});
        QCOMPARE(packed->size(), 50003);
        QCOMPARE(inFull(WordList{packed->entries.first(3) << packed->entries.at(15)}),
                 "Paris=a capital #Towns/NATO/McCoy/bc=it has bc");
        QCOMPARE(categoriesOf(*packed), QStringList{"Towns"});
        keepCategory(*packed, "towns");
        QCOMPARE(packed->size(), 1);
        QCOMPARE(packed->entries.word(0), u"paris");
    }

    void enforcesLengths()
    {
        const QString word(limits::entryLength, u'a');
        const QString clue(limits::clueLength, u'b');
        const WordList list = cleanEntries({{word, clue}, {word + u'a'}, {"cat", clue + u'b'}}, {});
        QCOMPARE(list.entries.size(), 1);
        QVERIFY(list.skipped.at(0).reason.contains("64"));
        QVERIFY(list.skipped.at(1).reason.contains("500"));
        const QByteArray huge(limits::wordFileBytes + 1, Qt::Uninitialized);
        VERIFY_REFUSED(parseWordList(huge, sampleName), "limit of 100 MiB");
    }

    void refusesAListWithoutWords()
    {
        VERIFY_REFUSED(parseWordList(" \n\n", sampleName), "sample.txt: The file holds no words.");
        VERIFY_REFUSED(parseWordList("\nR2D2", sampleName),
                       "line 2: The file holds no usable words");
    }

    void countsEverySkipButListsFew()
    {
        const auto list = parseWordList("cat\n" + QByteArray("r2d2\n").repeated(1000), {});
        QCOMPARE(list->skippedCount, 1000);
        QCOMPARE(readingReport(*list).size(), 6);
    }

    void reportsProgressAndCancels()
    {
        const QByteArray text = QByteArray("cat dog owl ").repeated(50000);
        QList<int> percents;
        ReadOptions options;
        options.progress = [&percents](int percent) {
            percents += percent;
            return true;
        };
        QVERIFY(parseWordList(text, {}, options));
        QVERIFY(percents.size() > 4 && std::is_sorted(percents.begin(), percents.end()));
        QCOMPARE(percents.last(), 100);
        options.progress = [](int percent) { return percent < 50; };
        VERIFY_REFUSED(parseWordList(text, {}, options), "cancelled");
    }

    void survivesALackOfMemory()
    {
        const auto exhaust = []() -> WordList { throw std::bad_alloc(); };
        VERIFY_REFUSED(guardedRead(sampleName, exhaust), "not enough memory");
    }

    void staysLinear_data()
    {
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("unit");
        const auto row = [](const char* tag, const char* start, const char* unit) {
            QTest::newRow(tag) << start << unit;
        };
        row("one line", "", "a");
        row("dividers", "", "#");
        row("parts", "", "a#");
        row("comments", "", "# ab\n");
        row("quotes", "", "\"");
        row("open cells", "a", ",\"b");
        row("figures", "a", " 1");
        row("marks", "e", "\u0301\u0323");
        row("decomposed", "", "e\u0301");
        row("nested XML", "<kvtml>", "<a>");
        row("XML attributes", "<kvtml", " a=''");
        row("wide row", "word,clue\n", "a,");
        row("wrapped lines", "a\tb c\n", "of the sea\n");
        row("open tags", "<table>", "<td a='");
        row("card markup", "#html:true\n", "[sound:&{{c");
        row("nested JSON", "{\"a\":", "[");
    }

    /// Quadratic work on this much input would outlast the suite's time limit.
    void staysLinear()
    {
        QFETCH(QString, start);
        QFETCH(QString, unit);
        const QByteArray bytes = (start + unit.repeated(1000000 / unit.toUtf8().size())).toUtf8();
        const auto list = parseWordList(bytes, {});
        QVERIFY(!list || list->entries.size() <= 2);
        const auto scores = parseBagFile(BagFileKind::Scores, bytes, {});
        QVERIFY(!scores || scores->values.size() == 1);
    }
};

WORDHALL_TEST(ListEntriesTest)
#include "list_entries_test.moc"
