#include "formats/word_list_reader.h"
#include "support/test_registry.h"
#include "word_samples.h"
#include "words/entry_table.h"
#include "words/meanings.h"
#include "words/theme_packs.h"
#include "words/word_facts.h"

#include <QRegularExpression>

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

    void hintsAtEverySecret_data() { addBuiltInLanguageRows(); }

    void hintsAtEverySecret()
    {
        QFETCH(QString, language);
        for (const QString& variety : languageInfo(language).varieties.keys() + QStringList{""}) {
            const WordRepository words = dictionary(language, {.variety = variety});
            const QStringList everyday = textsOf(words, words.secrets(Tier::Everyday));
            for (const QString& word : everyday + textsOf(words, words.secrets(Tier::Tricky))) {
                const QString hint = hintFor({word}, language);
                QVERIFY2(hint.count(QRegularExpression("\\p{L}")) >= 3 &&
                             !hint.contains(word, Qt::CaseInsensitive),
                         qPrintable(word + ": " + hint));
            }
            for (const QString& word : everyday) {
                QVERIFY2(exampleSentence(word, language).contains(word, Qt::CaseInsensitive),
                         qPrintable(word));
            }
        }
    }

    void explainsInEveryLanguage_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("word");
        QTest::addColumn<QString>("lemma");
        const auto row = [](const char* language, const char* word, const char* lemma) {
            QTest::newRow(word) << language << word << lemma;
        };
        row("en", "the", "the");
        row("de", "Häuser", "haus");
        row("de", "gingen", "gehen");
        row("de", "STRASSE", "straße");
        row("fr", "ECOLE", "école");
        row("fr", "chevaux", "cheval");
        row("fr", "coeur", "cœur");
        row("es", "comíamos", "comer");
        row("es", "pelicula", "película");
    }

    void explainsInEveryLanguage()
    {
        QFETCH(QString, word);
        QFETCH(QString, language);
        const Sense first = meaningsOf(word, language).value(0);
        QTEST(first.lemma, "lemma");
        QVERIFY(!first.gloss.isEmpty());
    }

    void saysWhoseFormAWordIs()
    {
        QCOMPARE(explanationOf({"trituraban"}, "es"), "a form of “triturar”");
        QCOMPARE(hintFor({"trituraban"}, "es"), "");
    }

    void leavesOutTheNamesakesOfSmallWords()
    {
        for (const char* word : {"at", "he", "may"})
            QCOMPARE(meaningsOf(word, "en").size(), 1);
    }

    void picturesAWordInEachLanguageAlike()
    {
        const QByteArray apple = pictureOf("Apple", "en");
        QVERIFY(apple.startsWith("\x89PNG"));
        QCOMPARE(pictureOf("apfel", "de"), apple);
        QCOMPARE(pictureOf("pomme", "fr"), apple);
        QCOMPARE(pictureOf("manzana", "es"), apple);
        QVERIFY(pictureOf("because", "en").isEmpty());
    }

    void knowsHomophones()
    {
        for (const char* word : {"their", "knight", "flour", "Whether", "its"})
            QVERIFY2(!soundAlikesOf(word, "en").isEmpty(), word);
        for (const char* word : {"necessary", "colour", "zzyzx"})
            QVERIFY2(soundAlikesOf(word, "en").isEmpty(), word);
    }

    void themePacksAreFullAndClean_data() { addBuiltInLanguageRows(); }

    void themePacksAreFullAndClean()
    {
        QFETCH(QString, language);
        QCOMPARE(themePackIds().size(), 10);
        QVERIFY(!themePack("../blocked", language));
        for (const QString& id : themePackIds()) {
            const WordPack pack = themePack(id, language).value_or(WordPack());
            QCOMPARE(pack.language, language);
            QVERIFY2(!pack.title.isEmpty() && pack.rows.size() >= 40, qPrintable(id));
            const WordRepository words =
                WordRepository::fromList(cleanEntries(pack.rows, language));
            QCOMPARE(words.allWords().size(), pack.rows.size());
            for (const WordEntry& entry : pack.rows) {
                QVERIFY2(!entry.clue.isEmpty() && !words.isSensitive(entry.word) &&
                             !entry.clue.contains(entry.word, Qt::CaseInsensitive),
                         qPrintable(entry.word));
            }
        }
    }

    void findsEveryRowOfAnEntryTable()
    {
        QByteArray lines;
        for (int number = 1000; number < 4000; ++number)
            lines +=
                QByteArray("w# \tx\tone\nw# \ts\ttwo #\n").replace("#", QByteArray::number(number));
        int badLine = 0;
        const QByteArray bytes = EntryTable::build(lines, badLine);
        const std::optional<EntryTable> table = EntryTable::over(bytes);
        QVERIFY(table && table->rowsOf("a").isEmpty() && table->rowsOf("z").isEmpty());
        for (int number = 1000; table && number < 4000; ++number) {
            const QList<EntryRow> rows = table->rowsOf(QStringLiteral("w%1 ").arg(number));
            QCOMPARE(rows.size(), 2);
            QCOMPARE(rows.last().text, QStringLiteral("two %1").arg(number));
        }
        for (qsizetype size = 0; size < bytes.size(); ++size)
            QVERIFY(!EntryTable::over(QByteArrayView(bytes).first(size)));
        QVERIFY(EntryTable::build("b\tx\tone\na\tx\ttwo\n", badLine).isEmpty());
        QCOMPARE(badLine, 2);
    }
};

WORDHALL_TEST(MeaningsTest)
#include "meanings_test.moc"
