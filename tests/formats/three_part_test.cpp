#include "format_samples.h"
#include "formats/three_part_file.h"
#include "support/test_registry.h"

#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

class ThreePartTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryForm_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("notice");
        const auto row = [](const char* tag, const char* text, const char* notice = "") {
            QTest::newRow(tag) << text << notice;
        };
        row("own lines", "zephyr\n#\ngarden\n#\ncat\n");
        row("between words", "zephyr # garden # cat");
        row("no spaces", "zephyr#garden#cat");
        row("line ends", "zephyr #\ngarden#\ncat");
        row("line starts", "#zephyr\n# garden\n#cat");
        row("runs", "zephyr\n#####\ngarden\n# # #\ncat");
        row("extra at both ends", "#\nzephyr\n#\ngarden\n#\ncat\n#\n");
        row("spreadsheet", "zephyr,,\r\n\"#\",,\r\ngarden,,\r\n#,,\r\ncat,,");
        row("numbered", "1. zephyr\n#\n1. garden\n#\n1. cat");
        row("headings", "# Hard\nzephyr\n# Medium\ngarden\n# Easy\ncat");
        row("other order", "#easy words:\ncat\n#HARDEST WORDS:\nzephyr\n#medium\ngarden");
        row("words after heading", "# Easy: cat # Medium: garden # Hard: zephyr");
        row("one heading", "# Easy\ncat\n#\nzephyr\n#\ngarden");
        row("below dividers", "Easy words\ncat\n#\nMedium:\ngarden\n#\nHard:\nzephyr");
        row("closed headings", "## Easy ##\ncat\n## Medium ##\ngarden\n## Hard ##\nzephyr");
        row("banners", "###\n# Easy\n###\ncat\n###\n# Hard\n###\nzephyr\n#\ngarden");
        row("levels", "# Level 1: easy\ncat\n# Part 2 - medium\ngarden\n# Hard (3)\nzephyr");
        row("German", "# Leicht\ncat\n# Mittel\ngarden\n# Schwere Wörter\nzephyr");
        row("French", "# Mots faciles\ncat\n# Moyen\ngarden\n# Difficile\nzephyr");
        row("Spanish", "# Fácil\ncat\n# Medio\ngarden\n# Palabras difíciles\nzephyr");
        row("bare names", "easy\ncat\n#\nmedium\ngarden\n#\nhard\nzephyr", "Line 4: “medium”");
        row("own headings", "# Rare\nzephyr\n# Outdoors\ngarden\n# Pets\ncat", "Outdoors");
        row("title", "My game\n# Easy\ncat\n# Medium\ngarden\n# Hard\nzephyr", "My game");
        row("comments", "# by me\n# in May\nzephyr\n#\ngarden\n#\ncat", "in May");
    }

    void readsEveryForm()
    {
        QFETCH(QString, text);
        QFETCH(QString, notice);
        for (const auto& list :
             {parseThreePartFile(text.toUtf8(), {}), parseWordList(text.toUtf8(), {})}) {
            QStringList entries = spelledOut(list).split(u'/');
            entries.sort();
            QCOMPARE(entries.join(u' '), "cat@easy garden@medium zephyr@hard");
            VERIFY_NOTICES(readingReport(*list), notice);
        }
    }

    void readsEachPartAsAList_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("entries");
        const auto row = [](const char* tag, const char* text, const char* entries) {
            QTest::newRow(tag) << text << entries;
        };
        row("words", "a b c#d, e#f", "a@hard/b@hard/c@hard/d@medium/e@medium/f@easy");
        row("clues", "a: the # key\n#\nb: a bee\n#\nc: a sea",
            "a=the # key@hard/b=a bee@medium/c=a sea@easy");
        row("mixed", "a\nb\n#\nc d e f\n#\ng",
            "a@hard/b@hard/c@medium/d@medium/e@medium/f@medium/g@easy");
        row("easy as a word", "a\n#\nb\n#\neasy\nc", "a@hard/b@medium/easy@easy/c@easy");
        row("once per part", "a\na\n#\na\n#\nb", "a@hard/a@medium/b@easy");
    }

    void readsEachPartAsAList()
    {
        QFETCH(QString, text);
        QTEST(spelledOut(parseThreePartFile(text.toUtf8(), {})), "entries");
    }

    void givesEachWordOnceAsAPlainList()
    {
        QCOMPARE(spelledOut(parseWordList("a\n#\na\nb\n#\nc", {})), "a@hard/b@medium/c@easy");
    }

    void numbersLinesThroughTheFile()
    {
        const auto list = parseThreePartFile("# Hard\na\n\n# Medium\nb\n# Easy\nc\nR2D2", {});
        QCOMPARE(list->skipped.first().line, 8);
    }

    void mentionsWordsThatMayBeAHeading()
    {
        const auto list = parseThreePartFile("a\n# pets\ncat\n#\nb", {});
        VERIFY_NOTICES(list->notices, "Line 2: “pets” was read as part of the list");
    }

    void saysWhatWasFound_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* tag, const char* text, const char* cause) {
            QTest::newRow(tag) << text << cause;
        };
        row("no divider", "a\nb", "Parts found: 1.");
        row("two parts", "a\n#\nb", "Parts found: 2.");
        row("four parts", "a#b#c#d", "Parts found: 4.");
        row("many parts", "a#b#c#d#e#f#g#h#i#j#k#l", "Parts found: 12.");
        row("empty part", "a\n#\n\n#\nb", "line 2: The medium part has no usable words.");
        row("empty named part", "# Hard\n# Medium\na\n# Easy\nb", "The hard part");
        row("only skipped words", "a\n#\nb\n#\nR2D2", "line 4: The easy part");
        row("same heading", "# Easy\na\n# Easy\nb\n# Hard\nc", "line 3: An earlier heading");
        row("nothing", "", "no words");
    }

    void saysWhatWasFound()
    {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        VERIFY_REFUSED(parseThreePartFile(text.toUtf8(), sampleName), cause);
    }

    void acceptsAnUndividedListOnRequest()
    {
        QCOMPARE(spelledOut(parseWordList("a\nb", {}, {}, Parts::IfDivided)), "a/b");
        QVERIFY(!parseWordList("a\n#\nb", {}, {}, Parts::IfDivided));
        QVERIFY(readWordList(formatsFixture("pack-version-1.wordhall"), {}, Parts::Required));
    }

    void writesWhatReadsBack_data()
    {
        QTest::addColumn<QString>("word");
        QTest::addColumn<QString>("clue");
        const auto row = [](const char* tag, const char* word, const char* clue) {
            QTest::newRow(tag) << word << clue;
        };
        row("plain", "cat", "");
        row("phrase", "ice cream", "");
        row("heading", "easy words", "");
        row("header", "word", "clue");
        row("punctuation", "sharp", "\"#\", or # // 1,000;");
        row("figure", "dozen", "12");
        row("apostrophes", "'n'", "");
    }

    void writesWhatReadsBack()
    {
        QFETCH(QString, word);
        QFETCH(QString, clue);
        const QList<WordEntry> entries{{word, clue, Difficulty::Hard},
                                       {word, clue, Difficulty::Medium},
                                       {word, clue, Difficulty::Easy}};
        QCOMPARE(spelledOut(parseThreePartFile(writeThreePartFile(entries), {})),
                 spelledOut(WordList{entries}));
    }

    void writesThePlainFormHardestFirst()
    {
        QCOMPARE(writeThreePartFile({{"cat", "", Difficulty::Easy},
                                     {"zephyr", "", Difficulty::Hard},
                                     {"garden", "", Difficulty::Medium}}),
                 "zephyr\n#\ngarden\n#\ncat\n");
    }
};

WORDHALL_TEST(ThreePartTest)
#include "three_part_test.moc"
