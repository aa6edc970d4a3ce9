#include "support/test_registry.h"
#include "word_samples.h"
#include "words/family_filter.h"
#include "words/meanings.h"

using namespace wordhall;
using namespace wordhall::testing;

class FamilyFilterTest : public QObject {
    Q_OBJECT

private slots:
    void sortsWordsIntoClasses_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("kind");
        const auto row = [](const char* language, const char* kind, const char* words) {
            QTest::addRow("%s %s", language, kind) << language << words << kind;
        };
        row("en", "blocked", "shits skanking fugliest");
        row("en", "adult", "penis orgies rapists tits moron");
        row("en", "sensitive", "murder corpses");
        row("en", "ordinary", "scrap grapes spices spiked cockpit ox");
        row("de", "blocked", "pissend verarschtes huren");
        row("de", "adult", "penis idioten");
        row("de", "sensitive", "mord leichen");
        row("de", "ordinary", "vögel marsch sich nutzen");
        row("fr", "blocked", "emmerdassions enculerait chieront");
        row("fr", "adult", "pénis idiotes");
        row("fr", "sensitive", "meurtre cadavres");
        row("fr", "ordinary", "retard pendant violet");
        row("es", "blocked", "follamos cagaste jodiendo");
        row("es", "adult", "pene idiotas");
        row("es", "sensitive", "asesinato cadáveres");
        row("es", "ordinary", "con pollo follaje");
    }

    void sortsWordsIntoClasses()
    {
        QFETCH(QString, language);
        QFETCH(QString, words);
        QFETCH(QString, kind);
        const FamilyFilter filter(language);
        for (const QString& word : words.split(u' ')) {
            const QString judged = filter.blocks(word)        ? "blocked"
                                   : filter.isAdult(word)     ? "adult"
                                   : filter.isSensitive(word) ? "sensitive"
                                                              : "ordinary";
            QCOMPARE(word + u' ' + judged, word + u' ' + kind);
        }
    }

    void judgesAListByItsOwnLanguage_data()
    {
        QTest::addColumn<QString>("list");
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("removed");
        const auto row = [](const char* list, const char* language, const char* removed) {
            QTest::newRow(list) << list << language << removed;
        };
        row("homo sapiens,maine coon,coon,homo", "", "coon,homo");
        row("maine coon shit,spic-and-span", "en", "maine coon shit");
        row("retard,merde,pique-nique,cul-de-sac", "fr", "merde");
        row("maison,retard,merde,école,chien", "", "merde");
        row("haus,kraut,hund,arschloch", "", "arschloch");
        row("hus,slut,fuck", "sv", "fuck");
        row("oh shit!,good night!", "en", "oh shit!");
    }

    void judgesAListByItsOwnLanguage()
    {
        QFETCH(QString, list);
        QFETCH(QString, language);
        WordList words{.language = language};
        for (const QString& word : list.split(u','))
            words.entries.append({word});
        QTEST(WordRepository::fromList(words).filteredWords().join(u','), "removed");
    }

    void keepsWhatTheUserChose()
    {
        const WordRepository words = listOf("dog,bitch,shit", "en", {.kept = {"bitch"}});
        QCOMPARE(textsOf(words, words.allWords()), QStringList({"dog", "bitch"}));
        QVERIFY(!words.withholds("bitch"));
    }

    void withholdsAdultWordsOnlyWhileOn()
    {
        const std::optional<WordId> id = dictionary().find("penis");
        QVERIFY(id && dictionary().withholds(*id));
        QVERIFY(!dictionary().withholds("murder"));
        QVERIFY(!dictionary("en", {.familyFilter = false}).withholds("penis"));
        QVERIFY(listOf("penis,pencil").withholds(WordId(0)));
    }

    void withholdsAdultSenses()
    {
        QVERIFY(meaningsOf("orgasm", "en").isEmpty());
        QVERIFY(!meaningsOf("orgasm", "en", false).isEmpty());
        const QList<Sense> senses = meaningsOf("cock", "en");
        QVERIFY(!senses.isEmpty());
        for (const Sense& sense : senses)
            QVERIFY2(!sense.gloss.contains("penis"), qPrintable(sense.gloss));
    }
};

WORDHALL_TEST(FamilyFilterTest)
#include "family_filter_test.moc"
