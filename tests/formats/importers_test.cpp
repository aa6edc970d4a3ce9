#include "core/limits.h"
#include "format_samples.h"
#include "formats/word_list_reader.h"
#include "office_samples.h"
#include "support/test_registry.h"

#include <QRegularExpression>
#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

class ImportersTest : public QObject {
    Q_OBJECT

    static QByteArray wordParagraph(const QByteArray& runs) { return "<w:p>" + runs + "</w:p>"; }

private slots:
    void readsWhatOfficeProgramsWrite_data()
    {
        for (const char* column : {"entries", "title"})
            QTest::addColumn<QString>(column);
        const auto row = [](const char* file, const char* entries, const char* title = "") {
            QTest::newRow(file) << entries << title;
        };
        row("openpyxl-sheets.xlsx",
            "violin=It has four strings #Musik/trumpet=It has three valves #Musik/"
            "grand piano=It has 88 keys #Musik/Flute=You blow across it #Musik",
            "Music");
        row("openpyxl-weeks.xlsx",
            "cat #Week 1/ship #Week 2/night #Week 3/dog #Week 1/shop #Week 2/"
            "light #Week 3/hen #Week 1/shut #Week 2");
        row("xlsxwriter-formulas.xlsx", "cat=a pet with fur/believe");
        row("libreoffice-merged.ods", "bread=baked #Food/rice=grains #Food/soup=hot liquid #Food/"
                                      "golf=clubs and balls #Sport/judo=throws #Sport");
        row("libreoffice-headings.odt",
            "cat #Animals/dog #Animals/red #Colours/light blue #Colours", "Topics");
        row("python-docx-worksheet.docx", "accident/ice cream/fire engine/February",
            "Year 3 spellings");
        row("pandoc-table.docx",
            "violin=It has four strings/trumpet=It has three valves/grand piano=It has 88 keys/"
            "Flute=You blow across it",
            "Music");
        row("pandoc-list.odt", "violin/trumpet/grand piano/Flute", "Music");
    }

    void readsWhatOfficeProgramsWrite()
    {
        const auto list = readWordList(formatsFixture("office/") + QTest::currentDataTag());
        QTEST(inFull(list), "entries");
        QTEST(list->title, "title");
    }

    void offersTheOtherSheets()
    {
        const QString path = formatsFixture("office/openpyxl-sheets.xlsx");
        const auto list = readWordList(path);
        QCOMPARE(list->reading.sheets, QStringList({"Info", "Words"}));
        VERIFY_NOTICES(list->notices, "Only “Words” was read");
        QCOMPARE(readWordList(path, {.choices = {.sheet = "Info"}})->reading.sheet, "Info");
        VERIFY_REFUSED(readWordList(path, {.choices = {.sheet = "Gone"}}), "has: Info, Words");
    }

    void reads_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("entries");
        const auto row = [](const char* tag, const QByteArray& bytes, const char* entries) {
            QTest::newRow(tag) << bytes << entries;
        };
        row("Anki",
            "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n"
            "\"#a;b\"\tSea::Fish\t<i>cod</i>\tlives&nbsp;deep[sound:cod.mp3]\tw1\n"
            "x9\tSea::Fish\teel\t<div>long &amp;</div><div>thin</div><img src=\"a>b\">\t\n",
            "cod=lives deep #Fish/eel=long & thin #Fish");
        row("Anki without HTML", "#separator:Pipe\n#html:false\nless|\"a <b>\nsign\"",
            "less=a <b> sign");
        row("Anki columns", "#separator:;\n#columns:Meaning;Word\nfish;cod", "cod=fish");
        row("Anki cloze", "#html:true\nIt {{c1::rains::verb}} here.\t", "rains <It rains here.>");
        row("old Anki", "<b>cod</b>\ta<br>fish\n", "cod=a fish");
        row("Quizlet on one line", "uno,one;dos,two; a pair;tres,three, a trio;",
            "uno=one/dos=two; a pair/tres=three, a trio");
        row("Hunspell", "3\n\tA comment\nHaus/Tp po:noun\nNew York/M\ngehen\n",
            "Haus/New York/gehen");
        row("JSON words", R"(["ice cream"])", "ice cream");
        row("JSON objects", R"({"title": "T", "tags": ["x"], "words": [{"id": 1, "word": "oak",
            "hints": ["tall", "old"], "exampleSentence": "An oak fell."}]})",
            "oak=tall; old <An oak fell.>");
        row("JSON categories", R"({"birds": ["wren"], "trees": [{"word": "oak", "clue": "tall"}]})",
            "wren #birds/oak=tall #trees");
        row("JSON named groups",
            R"([{"name": "Pets", "words": ["cat"]}, {"name": "Food", "words": ["rice"]}])",
            "cat #Pets/rice #Food");
        row("JSON difficulties", R"({"easy": ["cat"], "hard": ["lynx"]})", "cat@easy/lynx@hard");
        row("JSON order of keys", R"([{"spanish": "gato", "english": "cat"}])", "gato=cat");
        row("JSON quiz", R"([{"question": "Who purrs?", "answer": "cat"}])", "cat=Who purrs?");
        row("JSON dictionary", R"({"cat": "a pet", "owl": "a bird"})", "cat=a pet/owl=a bird");
        QStringList records;
        for (const QChar letter : QString("abcdefghijklm"))
            records += QString(R"("%1a": {"EN": "%1e", "seen": 0})").arg(letter);
        row("JSON records under their words", ('{' + records.join(u',') + '}').toUtf8(),
            "aa=ae/ba=be/ca=ce/da=de/ea=ee/fa=fe/ga=ge/ha=he/ia=ie/ja=je/ka=ke/la=le/ma=me");
        records.replaceInStrings(QRegularExpression("\\{.*"), R"({"nouns": ["cat"]})");
        row("JSON groups that are alike", ('{' + records.join(u',') + '}').toUtf8(), "cat");
        row("JSON in a code fence", "```json\n[{\"word\": \"cat\"}]\n```\n", "cat");
        row("JSON Lines", "{\"word\": \"cat\"}\n{\"word\": \"owl\"}\n", "cat/owl");
        row("pasted sheet",
            "<meta charset='utf-8'><style>td{}</style><table><tr><td>caf&eacute;<td>coffee\n house"
            "<tr><td><b>c</b>at</td><td>a&#160;pet<script>x</script></td></tr></table>",
            "café=coffee house/cat=a pet");
        row("pasted rows with spans",
            "<tr><th>Topic<th>Word<tr><td rowspan=2>Pets<td>cat<tr><td>dog", "cat #Pets/dog #Pets");
        row("web page",
            "<!DOCTYPE html><nav><li>Home<li>Shop</nav><ol><li>ice cream<li>hot dog</ol>",
            "ice cream/hot dog");
        row("definition list", "<dl><dt>cat</dt><dd>a pet</dd><dt>owl</dt><dd>a bird</dd></dl>",
            "cat=a pet/owl=a bird");
        row("Word's tracked changes",
            wordFileOf(
                wordParagraph("<w:r><w:t>c</w:t></w:r><w:del><w:t>o</w:t></w:del>"
                              "<w:ins><w:t>at</w:t></w:ins><w:instrText>X</w:instrText>") +
                wordParagraph("<w:tabs><w:tab/></w:tabs><w:t>dog</w:t><w:br/><w:t>owl</w:t>")),
            "cat/dog/owl");
        row("Excel's far corner",
            zipOf(excelMembers("<row r='1048576'><c r='XFC1048576' t='s'><v>0</v></c>"
                               "<c t='str'><f>1/0</f><v>a_x000D_pet</v></c></row>",
                               "<si><r><t>c</t></r><r><t>at</t></r><rPh><t>no</t></rPh></si>")),
            "cat=a pet");
        row("a million empty rows and columns",
            openDocumentOf("spreadsheet",
                           "<table:table><table:table-row table:number-rows-repeated='1048000'>"
                           "<table:table-cell table:number-columns-repeated='1000000'/>"
                           "</table:table-row><table:table-row table:number-rows-repeated='999999'>"
                           "<table:table-cell><office:annotation><text:p>no</text:p>"
                           "</office:annotation><text:p>ice<text:s/>cap</text:p></table:table-cell>"
                           "</table:table-row></table:table>"),
            "ice cap");
        row("three parts in a sheet",
            zipOf(excelMembers(markedUp({{"lynx"}, {"#"}, {"otter"}, {"#"}, {"cat"}},
                                        "<row>%1</row>", "<c t='str'><v>%1</v></c>"))),
            "lynx@hard/otter@medium/cat@easy");
    }

    void reads()
    {
        QFETCH(QByteArray, bytes);
        QTEST(inFull(parseWordList(bytes, sampleName)), "entries");
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* tag, const QByteArray& bytes, const char* cause) {
            QTest::newRow(tag) << bytes << cause;
        };
        const QByteArray cat = wordParagraph("<w:t>cat</w:t>");
        const QByteArray whole = wordFileOf(cat);
        const QByteArray part = "word/document.xml";
        row("cut short", whole.chopped(30), "damaged or cut short");
        row("changed byte", QByteArray(whole).replace(55, 1, "?"), "damaged or cut short");
        row("broken XML", wordFileOf("<w:p>"), "damaged or cut short");
        row("missing sheet", zipOf(excelMembers({}).first(3)), "damaged or cut short");
        row("missing string", zipOf(excelMembers("<row><c t='s'><v>7</v></c></row>")), "damaged");
        row("deep nesting", wordFileOf(QByteArray("<a>").repeated(9999)), "damaged");
        row("entities",
            zipOf({{part, "<!DOCTYPE a [<!ENTITY e SYSTEM 'words.txt'>]><p><t>&e;</t></p>"}}),
            "damaged");
        row("too large unpacked", zipOf({{part, cat, quint32(limits::wordFileBytes + 1)}}),
            "Once unpacked, the file is larger than the limit of 100 MiB");
        row("larger than stated", zipOf({{part, cat + QByteArray(9999, ' '), quint32(cat.size())}}),
            "damaged");
        row("one string repeated past the limit",
            zipOf(excelMembers(QByteArray("<row><c t='s'><v>0</v></c></row>").repeated(1100),
                               "<si><t>" + QByteArray(100000, 'a') + "</t></si>")),
            "limit of 100 MiB");
        row("encrypted archive", zipOf({{part, cat, 0, 1}}), "encrypted");
        row("encrypted OpenDocument",
            zipOf({{"content.xml", "?"}, {"META-INF/manifest.xml", "<manifest:encryption-data/>"}}),
            "encrypted");
        row("encrypted Office",
            "\xD0\xCF\x11\xE0" + encodedAs(QStringConverter::Utf16LE, "EncryptedPackage"),
            "encrypted");
        row("old Excel", "\xD0\xCF\x11\xE0" + encodedAs(QStringConverter::Utf16LE, "Workbook"),
            "pick .xlsx");
        row("Anki deck", zipOf({{"collection.anki2", "?"}}), "Notes in Plain Text");
        row("other archive", zipOf({{"words.txt", "cat"}}), "Unpack it");
        row("empty sheet", zipOf(excelMembers({})), "holds no words");
        row("cut JSON", "[\"cat\",\n\"do", "line 2: The file is damaged");
    }

    void refuses()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        VERIFY_REFUSED(parseWordList(bytes, sampleName), cause);
    }
};

WORDHALL_TEST(ImportersTest)
#include "importers_test.moc"
