#include "format_samples.h"
#include "formats/packs/pack_file.h"
#include "formats/word_list_reader.h"
#include "support/test_registry.h"

#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

class KvtmlAndPackTest : public QObject {
    Q_OBJECT

private slots:
    void readsKvtml()
    {
        const auto list = readWordList(formatsFixture("animais.kvtml"));
        QCOMPARE(spelledOut(list), "leão=Ruge & dorme/gato=cat");
        QCOMPARE(list->title, "Animais");
        QCOMPARE(list->language, "pt");
        QCOMPARE(list->layout, Layout::Kvtml);
        QCOMPARE(list->skipped.first().line, 22);
    }

    void readsKvtmlVersion1()
    {
        QCOMPARE(spelledOut(parseWordList("<kvtml><e><o>bj\xF8rn</o><t>bear</t></e></kvtml>", {})),
                 "bjørn=bear");
        QCOMPARE(
            spelledOut(parseWordList(
                "<kvtml><e><o>go<conjugation><s3>goes</s3></conjugation></o></e></kvtml>.", {})),
            "go");
    }

    void takesTheLanguage_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("chosen");
        QTest::addColumn<QString>("result");
        const auto row = [](const char* tag, const char* locale, const char* chosen,
                            const char* result) {
            QTest::newRow(tag) << locale << chosen << result;
        };
        row("script", "sr@latin", "", "sr kiz");
        row("three letters", "NDS", "", "nds kiz");
        row("decides case", "tr", "", "tr kız");
        row("overridden", "en_gb", "tr", "tr kız");
        row("not a code", "English", "", " kiz");
    }

    void takesTheLanguage()
    {
        QFETCH(QString, locale);
        QFETCH(QString, chosen);
        const QString text = "<kvtml><identifiers><identifier id='0'><locale>" + locale +
                             "</locale></identifier></identifiers><entries><entry><translation "
                             "id='0'><text>KIZ</text></translation></entry></entries></kvtml>";
        const auto list = parseWordList(text.toUtf8(), {}, {{}, chosen, {}});
        QTEST(QString(list->language + u' ' + spelledOut(list)), "result");
    }

    void opensPackVersion1()
    {
        const QString path = formatsFixture("pack-version-1.wordhall");
        const QByteArray bytes = *readFileBytes(path, 1 << 20);
        const auto pack = parsePackFile(bytes, path);
        QCOMPARE(pack->id, "pets");
        QCOMPARE(pack->rows.at(2),
                 (WordEntry{"chameleon", "A lizard that’s good at hiding", Difficulty::Hard}));
        QCOMPARE(writePackFile(*pack), bytes);
        const QByteArray wide = "\xFF\xFE" + encodedAs(QStringConverter::Utf16LE, bytes);
        QCOMPARE(parsePackFile(wide, path)->title, "Pets");

        const auto list = readWordList(path);
        QCOMPARE(spelledOut(list), "cat=It purrs on your lap@easy/guinea pig/chameleon=A lizard "
                                   "that's good at hiding@hard");
        QCOMPARE(list->title, "Pets");
        QCOMPARE(list->language, "en");
        QCOMPARE(list->layout, Layout::Pack);
    }

    void opensPackVersion2()
    {
        const QString path = formatsFixture("pack-version-2.wordhall");
        const QByteArray bytes = *readFileBytes(path, 1 << 20);
        QCOMPARE(writePackFile(*parsePackFile(bytes, path)), bytes);
        QCOMPARE(inFull(readWordList(path)),
                 "Wednesday=The middle of the week <We swim on Wednesday.> #Days@hard/Good night!");
    }

    void opensPackVersion3()
    {
        const QString path = formatsFixture("pack-version-3.wordhall");
        const QByteArray bytes = *readFileBytes(path, 1 << 20);
        QCOMPARE(writePackFile(*parsePackFile(bytes, path)), bytes);
        const WordEntry entry = readWordList(path)->entries.at(0);
        QCOMPARE(entry.word, "grey");
        QCOMPARE(entry.otherAnswers(), QStringList{"gray"});
        QCOMPARE(entry.categories(), (QStringList{"Week 1", "Week 4"}));
    }

    void writesVersion1UnlessMoreIsNeeded()
    {
        WordPack pack{"id", "Days", "en", cleanEntries({{"Monday", "a day"}}, "en").entries};
        QVERIFY(writePackFile(pack).contains("\"version\": 1"));
        QCOMPARE(parseWordList(writePackFile(pack), {})->entries, pack.rows);
        pack.rows.first().category = "Days";
        QVERIFY(writePackFile(pack).contains("\"version\": 2"));
    }

    void leavesOutEscapeBytes()
    {
        const QByteArray bytes = writePackFile({"id",
                                                "A\x1B[31m",
                                                "en",
                                                {{"c\x1B"
                                                  "at",
                                                  "pe\x1Bt"}}});
        QCOMPARE(parsePackFile(bytes, {})->title, "A[31m");
        QCOMPARE(inFull(parseWordList(bytes, {})), "cat=pet");
        QCOMPARE(parseWordList("My\x1B words:\ncat\ndog", {})->title, "My words");
    }

    void leavesOutDeactivatedEntries()
    {
        const auto entry = [](const char* word, const char* isOff) {
            return QString("<entry><deactivated>%2</deactivated><translation id='0'><text>%1</text>"
                           "<example>A %1.</example></translation></entry>")
                .arg(word, isOff);
        };
        const QString text = "<kvtml><entries>" + entry("cat", "true") + entry("dog", "false") +
                             "</entries></kvtml>";
        const auto list = parseWordList(text.toUtf8(), {});
        QCOMPARE(inFull(list), "dog <A dog.>");
        VERIFY_NOTICES(list->notices, "Deactivated entries that were left out: 1.");
    }

    void keepsUnfinishedRows()
    {
        const WordPack pack{"id", "<b>%1</b>", "de", {{}, {"R2D2", " "}, {"R2D2"}}};
        QCOMPARE(*packFromJson(packToJson(pack)), pack);
        QCOMPARE(*parsePackFile(writePackFile(pack), {}), pack);
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* tag, const char* text, const char* cause) {
            QTest::newRow(tag) << text << cause;
        };
        row("other XML", "<?xml version='1.0'?><words/>", "not a KVTML");
        row("cut XML", "<kvtml>\n<entries>\n<entry>", "line 3: The file is damaged");
        row("entities", "<!DOCTYPE kvtml [<!ENTITY a 'b'>]><kvtml/>", "not a KVTML");
        row("other JSON", R"({"cat": "a pet"})", "not a Wordhall word pack");
        row("cut pack", "{\"format\":\n\"wordhall-", "line 2: The file is damaged");
        row("newer pack", R"({"format": "wordhall-pack", "version": 4})", "newer version");
        row("no version", R"({"format": "wordhall-pack"})", "damaged at “version”");
        row("no entries", R"({"format": "wordhall-pack", "version": 1})", "damaged at “entries”");
        row("bad entry", R"({"format": "wordhall-pack", "version": 1, "entries": [7]})",
            "sample.txt: The word pack is damaged at “entries[0]”");
    }

    void refuses()
    {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        VERIFY_REFUSED(parseWordList(text.toUtf8(), sampleName), cause);
    }
};

WORDHALL_TEST(KvtmlAndPackTest)
#include "kvtml_and_pack_test.moc"
