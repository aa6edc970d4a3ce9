#include "format_samples.h"
#include "formats/word_list_reader.h"
#include "support/test_registry.h"

#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

class ListLayoutTest : public QObject {
    Q_OBJECT

    static void addColumns()
    {
        for (const char* column : {"text", "entries", "notice"})
            QTest::addColumn<QString>(column);
    }

    static void row(const char* tag, const char* text, const char* entries, const char* notice = "")
    {
        QTest::newRow(tag) << text << entries << notice;
    }

    static void checkRow(std::optional<Layout> layout)
    {
        QFETCH(QString, text);
        QFETCH(QString, notice);
        const auto list = parseWordList(text.toUtf8(), sampleName);
        QTEST(spelledOut(list), "entries");
        QCOMPARE(list->layout, layout.value_or(list->layout));
        VERIFY_NOTICES(readingReport(*list), notice);
    }

private slots:
    void lines_data()
    {
        addColumns();
        row("plain", "cat\ndog\n", "cat/dog");
        row("untidy", "\r\n  Cat \r\n\r\n\tDOG", "cat/dog");
        row("phrase first", "ice cream\ncat\ndog", "ice cream/cat/dog");
        row("half phrases", "ice cream\ncat", "ice cream/cat", "“words” layout");
        row("numbered", "1. ice cream\n2) hot dog\n(3) owl\n#4 bat", "ice cream/hot dog/owl/bat");
        row("bare numbers", "1 cat\n2 dog\n3 hot dog", "cat/dog/hot dog");
        row("lettered", "a) cat\nb) dog", "cat/dog");
        row("number column", "1,cat\n2,dog", "cat/dog");
        row("bullets", "- cat\n* dog\n•owl\n- [ ] bat", "cat/dog/owl/bat");
        row("tight bullets", "-cat\n-dog", "cat/dog");
        row("frequencies", "the 2313\nof 1315\nice cream 12", "the/of/ice cream");
        row("decimal commas", "cat;0,5\ndog;1,25", "cat/dog");
        row("quoted cells", "\"cat\",\"12\"\n\"dog\",\"5\"", "cat/dog");
        row("empty cells", "cat,,\n,,\n,dog,\n", "cat/dog");
        row("trailing comment", "cat // a pet\ndog\nowl", "cat/dog/owl");
        row("code fence", "```text\ncat\ndog\n```", "cat/dog");
        row("numbers in entries", "cat\n7 up\ndog\nApollo 13\nowl", "cat/dog/owl", "entries: 2");
        row("sharp signs", "cat\nC#\ndog\nF#\nowl", "cat/dog/owl", "entries: 2");
        row("stray clue", "a\nb: the next\nc\nd\ne\nf", "a/c/d/e/f", "Line 2");
    }
    void lines() { checkRow(Layout::Lines); }

    void words_data()
    {
        addColumns();
        row("spaces", "fall fallen faller", "fall/fallen/faller");
        row("punctuation", "cat, dog; fish", "cat/dog/fish");
        row("tabs", "cat\tdog\tfish\nowl\tbat\trat", "cat/dog/fish/owl/bat/rat");
        row("aligned", "cat  dog  fish\nowl  bat  rat", "cat/dog/fish/owl/bat/rat");
        row("numbered", "1. cat 2. dog 3. fish", "cat/dog/fish");
        row("full stop", "cat, dog, fish.", "cat/dog/fish");
        row("JSON array", "[\"cat\", \"dog\",\n\"fish\"]", "cat/dog/fish");
        row("one long line", "cat, dog, fish\nbat\nrat", "cat/dog/fish/bat/rat");
        row("starts like a header", "word, meaning, cat\ndog, owl, bat, rat",
            "word/meaning/cat/dog/owl/bat/rat");
        row("numbered rows", "1. cat dog fish\n2. owl bat rat", "cat/dog/fish/owl/bat/rat");
        row("weeks", "a b c d\nWeek 2\ne f g h\ni j k l", "a/b/c/d/e/f/g/h/i/j/k/l");
        row("pairs", "cat, dog\nfish, owl", "cat/dog/fish/owl", "“clues” layout");
        row("phrases", "ice cream\nhot dog", "ice/cream/hot/dog", "“lines”");
        row("phrase in a list", "cat, dog, owl\nbat, hot dog", "cat/dog/owl/bat/hot dog",
            "“lines”");
    }
    void words() { checkRow(Layout::Words); }

    void clues_data()
    {
        addColumns();
        row("tab", "cat\ta pet", "cat=a pet");
        row("colon", "cat: a pet\nx-ray: sees: bones", "cat=a pet/x-ray=sees: bones");
        row("dashes", "cat - a pet\ndog – loyal\nowl—wise", "cat=a pet/dog=loyal/owl=wise");
        row("equals", "cat = a pet", "cat=a pet");
        row("brackets", "cat (a pet, small)", "cat=a pet, small");
        row("comma", "cat, a small pet\ndog, loyal friend\nowl, bird\nelk",
            "cat=a small pet/dog=loyal friend/owl=bird/elk");
        row("commas in clue", "ice cream, a cold, sweet treat", "ice cream=a cold, sweet treat");
        row("quoted", "cat,\"a small, furry pet\"", "cat=a small, furry pet");
        row("quoted line break", "dog,\"says \"\"woof\"\"\nall day\"\nowl,a bird",
            "dog=says \"woof\" all day/owl=a bird");
        row("whole line quoted", "\"cat, a pet\"\n\"owl, a bird\"", "cat=a pet/owl=a bird");
        row("semicolons", "sep=;\ncat;a pet, small;;\ndog;;;", "cat=a pet, small/dog");
        row("capitals", "CAT a small pet [n -S]\nICE CREAM cold, sweet food",
            "cat=a small pet [n -S]/ice cream=cold, sweet food");
        row("Markdown", "1. **cat** – a pet\n2. **owl** – a bird", "cat=a pet/owl=a bird");
        row("bold", "* **cat** `gato`\n* **red deer** `ciervo`", "cat=gato/red deer=ciervo");
        row("colour codes", "cat: a \x1B[32mpet\x1B[0m", "cat=a pet");
        row("figures too", "cat,12,a pet\nowl,5,a bird", "cat=a pet/owl=a bird");
        row("figure as clue", "dozen: 12\ncat: a pet\nowl: a bird",
            "dozen=12/cat=a pet/owl=a bird");
        row("signs in clues", "sharp: the # sign\nhash: also #\ncat: a pet",
            "sharp=the # sign/hash=also #/cat=a pet");
        row("word missing", "cat,a pet\n,a night bird\nelk,a deer", "cat=a pet/elk=a deer",
            "The word is missing");
        row("idioms", "give a hand: to help", "give a hand=to help");
        row("word class", "cat (noun): a pet\nrun (verb): to dash",
            "cat=(noun): a pet/run=(verb): to dash");
        row("mostly one word", "a, bee\nb, one that barks\nc, sea\nd, day\ne, elk",
            "a=bee/b=one that barks/c=sea/d=day/e=elk", "“words” layout");
        row("one-word clues", "cat\tpet\nowl\tbird", "cat=pet/owl=bird", "“words” layout");
        row("only spaces", "cat a small pet\nowl a bird", "cat=a small pet/owl=a bird",
            "“words” layout");
    }
    void clues() { checkRow(Layout::Clues); }

    void headings_data()
    {
        addColumns();
        row("header", "Word,Clue\ncat,pet", "cat=pet",
            "Line 1: “Word,Clue” was taken as a heading");
        row("columns swapped", "Hinweis;Wort\nmiaut;Katze", "katze=miaut", "Hinweis");
        row("index and count", ",word,count\n0,hot dog,5\n1,cat,3", "hot dog/cat", "word,count");
        row("difficulty column", "word,clue,level\ncat,a pet,Easy", "cat=a pet@easy", "Line 1");
        row("own column name", "Animal,Description\ncat,a pet", "cat=a pet", "Animal");
        row("over figures", "token,n\ncat,5\ndog,3", "cat/dog", "token");
        row("two header rows", "Details,Values\nword,count\ncat,5\ndog,3", "cat/dog", "Details");
        row("merged cells", "Pets,\nword,clue\ncat,a pet", "cat=a pet", "Pets");
        row("total", "cat,5\ndog,3\nTotal,8", "cat/dog", "Line 3");
        row("Markdown table", "| Word | Meaning |\n|---|---|\n| cat | a pet |", "cat=a pet",
            "Meaning");
        row("one column", "Word\ncat\ndog", "cat/dog", "Line 1");
        row("title", "Week 3 Spelling\ncat\ndog", "cat/dog", "Week 3");
        row("own title", "My Favourite Animals\ncat\ndog", "cat/dog", "My Favourite");
        row("title set off", "Farm Animals\n\ncow\npig", "cow/pig", "Farm Animals");
        row("title underlined", "pets\n====\ncat\ndog", "cat/dog", "pets");
        row("title with colon", "Animals:\ncat, dog, owl", "cat/dog/owl", "Animals");
        row("title over numbers", "Pets\n1. cat\n2. dog", "cat/dog", "Pets");
        row("worksheet", "Name: ____\nDate: 12 May\ncat\ndog\nowl", "cat/dog/owl", "Line 2");
        row("comments", "# fruit\n# by me\napple\n// ripe\npear\n# end", "apple/pear", "by me");
        row("ordinary phrase", "shopping list\ncat\ndog", "shopping list/cat/dog");
        row("ordinary clue", "tip, a hint\ncat, a pet", "tip=a hint/cat=a pet");
        row("the word word", "word\ncat\ndog", "word/cat/dog", "read as part of the list");
        row("proper name", "New York\ncat\ndog", "new york/cat/dog", "read as part of the list");
        row("no clue", "Pets\t\ncat\ta pet", "pets/cat=a pet", "read as part of the list");
        row("all capitalised", "New York\nParis\nRome", "new york/paris/rome");
        row("double spaced", "New York\n\nParis\n\nRome\n", "new york/paris/rome");
    }
    void headings() { checkRow(std::nullopt); }

    void readsAPastedListAsClues()
    {
        QByteArray text;
        for (char letter = 'a'; letter < 'a' + 15; ++letter)
            text +=
                QByteArray(3, letter) + (letter % 3 == 0 ? ", small, round\n" : ", a small pet\n");
        const auto list = parseWordList(text, {});
        QCOMPARE(list->entries.size(), 15);
        QCOMPARE(list->entries.at(2).clue, "small, round");
        VERIFY_NOTICES(readingReport(*list), "");
    }

    void obeysAChosenLayout()
    {
        const auto readAs = [](Layout layout, const char* text) {
            return spelledOut(parseWordList(text, {}, {layout, {}, {}}));
        };
        QCOMPARE(readAs(Layout::Lines, "ice cream\nhot dog"), "ice cream/hot dog");
        QCOMPARE(readAs(Layout::Words, "ice cream\ncat\ndog"), "ice/cream/cat/dog");
        QCOMPARE(readAs(Layout::Clues, "cat, Katze\ndog, Hund"), "cat=Katze/dog=Hund");
        QCOMPARE(readAs(Layout::Kvtml, "cat"), "This is not a KVTML vocabulary file.");
        QCOMPARE(enumFromName<Layout>(enumName(Layout::Clues)), Layout::Clues);
        QVERIFY(!enumFromName<Layout>(u"columns"));
    }
};

WORDHALL_TEST(ListLayoutTest)
#include "list_layout_test.moc"
