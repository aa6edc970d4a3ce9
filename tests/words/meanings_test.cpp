#include "formats/word_list_reader.h"
#include "support/test_registry.h"
#include "word_samples.h"
#include "words/meanings.h"
#include "words/theme_packs.h"

using namespace wordhall;
using namespace wordhall::testing;

class MeaningsTest : public QObject {
    Q_OBJECT

private slots:
    void resolvesInflections_data()
    {
        QTest::addColumn<QString>("word");
        QTest::addColumn<QString>("lemma");
        for (const auto& [word, lemma] : {std::pair{"geese", "goose"},
                                          {" HOUSE ", "house"},
                                          {"kittens", "kitten"},
                                          {"swum", "swim"},
                                          {"café", "cafe"},
                                          {"zzyzx", ""},
                                          {"hous", ""},
                                          {"кот", ""},
                                          {"house\tn", ""},
                                          {" ", ""}})
            QTest::newRow(word) << word << lemma;
    }

    void resolvesInflections()
    {
        QFETCH(QString, word);
        QTEST(meaningsOf(word, "en").value(0).lemma, "lemma");
    }

    void explainsByClueOrElseMeaning()
    {
        QCOMPARE(explanationOf({"cat", "a pet"}, "en"), "a pet");
        QVERIFY(explanationOf({"geese"}, "en").startsWith("goose: "));
        QCOMPARE(explanationOf({"gatto"}, "it"), "");
    }

    void masksTheWordInAHint_data()
    {
        QTest::addColumn<QString>("word");
        QTest::addColumn<QString>("clue");
        QTest::addColumn<QString>("hint");
        const auto row = [](const char* word, const char* clue, const char* hint) {
            QTest::newRow(word) << word << clue << hint;
        };
        row("bake", "Baking bread; BAKE it", "… bread; … it");
        row("ox", "Two of them are oxen", "Two of them are …");
        row("bird of prey", "A soft bird that preys", "A soft … that …");
        row("mère", "Une grand-mere", "Une grand-…");
        row("zzyzx", "Zzyzx!", "");
        row("cat", "🐈", "🐈");
    }

    void masksTheWordInAHint()
    {
        QFETCH(QString, word);
        QFETCH(QString, clue);
        QTEST(hintFor({word, clue}, "en"), "hint");
    }

    void passesOverAClueThatIsOnlyTheWord()
    {
        QCOMPARE(hintFor({"house", "House"}, "en"), hintFor({"house"}, "en"));
    }

    void hintsAtEveryEverydaySecret()
    {
        for (const QString& word : textsOf(dictionary(), dictionary().secrets(Tier::Everyday))) {
            const QString hint = hintFor({word}, "en");
            QVERIFY2(!hint.isEmpty() && !hint.contains(word, Qt::CaseInsensitive),
                     qPrintable(word + ": " + hint));
        }
    }

    void themePacksAreFullAndClean()
    {
        QVERIFY(themePackIds().size() >= 8);
        QVERIFY(!themePack("../en/blocked"));
        for (const QString& id : themePackIds()) {
            const WordPack pack = themePack(id).value_or(WordPack());
            QVERIFY2(!pack.title.isEmpty() && pack.rows.size() >= 60, qPrintable(id));
            const WordRepository words = WordRepository::fromList(cleanEntries(pack.rows, "en"));
            QCOMPARE(words.listedEntries(), pack.rows);
            for (const WordEntry& entry : pack.rows) {
                QVERIFY2(!entry.clue.isEmpty() &&
                             !hintFor(entry, "en").contains(entry.word, Qt::CaseInsensitive),
                         qPrintable(entry.word));
            }
        }
    }
};

WORDHALL_TEST(MeaningsTest)
#include "meanings_test.moc"
