#include "formats/word_list_reader.h"
#include "games/hangman/hangman_round.h"
#include "support/test_registry.h"
#include "word_samples.h"
#include "words/deck.h"

#include <QDirIterator>

using namespace wordhall;
using namespace wordhall::testing;

class AlphabetTest : public QObject {
    Q_OBJECT

private slots:
    void spellsKeys_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("word");
        QTest::addColumn<QString>("relaxed");
        QTest::addColumn<QString>("strict");
        QTest::addColumn<QString>("shown");
        const auto row = [](const char* language, const char* word, const char* relaxed,
                            const char* strict, const char* shown) {
            QTest::addRow("%s %s", language, word)
                << language << word << relaxed << strict << shown;
        };
        row("en", "hOuSe", "HOUSE", "HOUSE", "HOUSE");
        row("en", "jack-o'-lantern", "JACKOLANTERN", "JACKOLANTERN", "JACK-O'-LANTERN");
        row("en", "piñata", "PINATA", "PIÑATA", "PIÑATA");
        row("en", "łódź", "LODZ", "ŁÓDŹ", "ŁÓDŹ");
        row("fr", "élève", "ELEVE", "ÉLÈVE", "ÉLÈVE");
        row("fr", "me\u0300re", "MERE", "MÈRE", "MÈRE");
        row("fr", "cœur", "COEUR", "COEUR", "COEUR");
        row("fr", "garçon", "GARCON", "GARÇON", "GARÇON");
        row("es", "año", "AÑO", "AÑO", "AÑO");
        row("es", "pingüíno", "PINGUINO", "PINGÜÍNO", "PINGÜÍNO");
        row("de", "größe", "GRÖSSE", "GRÖSSE", "GRÖSSE");
        row("de", "FÜẞE", "FÜSSE", "FÜSSE", "FÜSSE");
        row("de", "äther", "ÄTHER", "ÄTHER", "ÄTHER");
        row("tr", "ışık", "IŞIK", "IŞIK", "IŞIK");
        row("tr", "iyi", "İYİ", "İYİ", "İYİ");
        row("tr", "Iİ", "Iİ", "Iİ", "Iİ");
        row("el", "σοφός", "ΣΟΦΟΣ", "ΣΟΦΌΣ", "ΣΟΦΌΣ");
        row("ru", "ёжий", "ЁЖИЙ", "ЁЖИЙ", "ЁЖИЙ");
        row("en", "йод", "ЙОД", "ЙОД", "ЙОД");
        row("da", "æblegrød", "ÆBLEGRØD", "ÆBLEGRØD", "ÆBLEGRØD");
    }

    void spellsKeys()
    {
        QFETCH(QString, language);
        QFETCH(QString, word);
        QTEST(Alphabet(language).keysOf(word), "relaxed");
        QTEST(Alphabet(language, Spelling::Strict).keysOf(word), "strict");
        QString shown;
        QString keys;
        for (const Place& place : Alphabet(language).placesOf(word)) {
            shown += place.glyph;
            keys += place.isLetter() ? QString(place.key) : QString();
        }
        QTEST(shown, "shown");
        QTEST(keys, "relaxed");
    }

    void readsOneTypedLetter_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("key");
        for (const auto& [typed, key] : {std::pair{" e ", "E"},
                                         {"e\u0301", "E"},
                                         {"ą", "A"},
                                         {"ß", "S"},
                                         {"´", ""},
                                         {"\u0301", ""},
                                         {"1", ""},
                                         {"?", ""},
                                         {"ab", ""},
                                         {" ", ""}})
            QTest::newRow(typed) << typed << key;
    }

    void readsOneTypedLetter()
    {
        QFETCH(QString, typed);
        const std::optional<QChar> key = Alphabet().singleKey(typed);
        QTEST(key ? QString(*key) : QString(), "key");
    }

    void offersWholeAlphabets_data()
    {
        QTest::addColumn<WordRepository>("words");
        QTest::addColumn<QString>("keyboard");
        const QString latin = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
        QTest::newRow("English") << dictionary() << latin;
        QTest::newRow("German") << dictionary("de") << latin + "ÄÖÜ";
        QTest::newRow("French") << dictionary("fr") << latin;
        QTest::newRow("Spanish") << dictionary("es") << "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ";
        QTest::newRow("strict") << listOf("mère été", "fr", {.spelling = Spelling::Strict})
                                << latin + "ÈÉ";
        QTest::newRow("Turkish") << listOf("ev", "tr") << "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ";
        QTest::newRow("Greek, unnamed") << listOf("γάτα") << "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ";
        QTest::newRow("two scripts")
            << listOf("cat кот") << latin + "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ";
        QTest::newRow("letter of no alphabet") << listOf("þorn") << latin + "Þ";
    }

    void offersWholeAlphabets()
    {
        QFETCH(WordRepository, words);
        QTEST(Deck(words, words.allWords()).keyboard(), "keyboard");
    }

    void finishesEveryWordOfEveryKvtmlFile()
    {
        QDirIterator files("/usr/share/apps/kvtml", {"*.kvtml"}, QDir::Files,
                           QDirIterator::Subdirectories);
        if (!files.hasNext())
            QSKIP("kdeedu-kvtml-data is not installed");
        int opened = 0;
        int refused = 0;
        while (files.hasNext()) {
            const Result<WordList> list = readWordList(files.next());
            if (!list) {
                QVERIFY(!list.problem().cause.isEmpty());
                qInfo().noquote() << list.problem().message();
                ++refused;
                continue;
            }
            ++opened;
            for (const Spelling spelling : {Spelling::Relaxed, Spelling::Strict}) {
                const QString stuck =
                    unfinishableWord(WordRepository::fromList(*list, {false, spelling}));
                QVERIFY2(stuck.isEmpty(), qPrintable(files.filePath() + ": " + stuck));
            }
        }
        qInfo() << opened << "opened," << refused << "refused";
        QVERIFY(opened > 50 * refused);
    }

private:
    /// The first word that pressing the keys of the list's keyboard does not solve.
    static QString unfinishableWord(const WordRepository& words)
    {
        const QString keyboard = Deck(words, words.allWords()).keyboard();
        for (const WordEntry& entry : QList<WordEntry>(words.listedEntries())) {
            HangmanRound round(entry, words.alphabet());
            for (const QChar cap : keyboard) {
                if (round.placesFilledBy(cap) > 0)
                    round.guess(words.alphabet().singleKey(cap).value_or(QChar()));
            }
            if (!round.isSolved())
                return entry.word;
        }
        return {};
    }
};

WORDHALL_TEST(AlphabetTest)
#include "alphabet_test.moc"
