#include "games/shared/tile_set.h"
#include "support/test_registry.h"
#include "word_samples.h"
#include "words/built_in_data.h"
#include "words/family_filter.h"
#include "words/random.h"
#include "words/word_order.h"

using namespace wordhall;
using namespace wordhall::testing;

class DictionaryTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const QStringList words = textsOf(dictionary(), dictionary().allWords());
        m_english = QSet<QString>(words.begin(), words.end());
    }

    void isLarge() { QVERIFY(m_english.size() >= 170'000); }

    void holdsNoNamesOrAbbreviations()
    {
        const QString probe = "london europe america canada africa monday january jennifer "
                              "shakespeare einstein microsoft jupiter usa nasa fbi dvd cpu html "
                              "etc kg km kb cs lx mph rpm csc dkl hhd kcal govt dept blvd mrs";
        for (const QString& word : probe.split(u' '))
            QVERIFY2(!m_english.contains(word), qPrintable(word));
    }

    void holdsShortAndInnocentWords()
    {
        const QString probe = "aa ae aw el os cos sec para cafe cee ef fice fiz scrap grape "
                              "cockpit spices tested cemetery kumquat queen";
        for (const QString& word : probe.split(u' '))
            QVERIFY2(m_english.contains(word), qPrintable(word));
    }

    void holdsTheLanguage_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("misspellings");
        QTest::newRow("en") << "en"
                            << "wifi chatbot color colour"
                            << "didn";
        QTest::newRow("de") << "de"
                            << "baumhaus kuscheltieren holzkiste augenbraue"
                            << "berlin";
        QTest::newRow("fr") << "fr"
                            << "plus internet appart œuf"
                            << "plu";
        QTest::newRow("es") << "es"
                            << "veces según conozco supiéramos dime"
                            << "segün pelicula";
    }

    void holdsTheLanguage()
    {
        QFETCH(QString, language);
        QFETCH(QString, words);
        QFETCH(QString, misspellings);
        for (const QString& word : words.split(u' '))
            QVERIFY2(dictionary(language).find(word), qPrintable(word));
        for (const QString& word : misspellings.split(u' '))
            QVERIFY2(!dictionary(language).find(word), qPrintable(word));
    }

    void findsLongWordsAsAScanDoes_data() { addBuiltInLanguageRows(); }

    void findsLongWordsAsAScanDoes()
    {
        QFETCH(QString, language);
        const Lexicon& lexicon = **builtInLexicon(language);
        const Alphabet alphabet(language);
        Random random(7);
        for (int round = 0; round < 200; ++round) {
            const auto id = WordId(random.below(lexicon.size()));
            QString tiles = alphabet.keysOf(lexicon.word(id));
            tiles[random.below(tiles.size())] = round % 2 == 0 ? blankTile : tiles[0];
            const Rack rack(tiles);
            std::vector<WordId> found;
            lexicon.collect(rack, found);
            const auto fits = [&](WordId other) {
                return lexicon.role(other) != WordRole::Blocked &&
                       rack.blanksFor(alphabet.keysOf(lexicon.word(other)));
            };
            QCOMPARE(std::ranges::count(found, id), int(fits(id)));
            QVERIFY2(std::ranges::all_of(found, fits), qPrintable(tiles));
        }
    }

    void drawsTheSameSecretsInEitherSpelling()
    {
        const WordRepository british = dictionary("en", {.variety = "british"});
        const QStringList usual = textsOf(dictionary(), dictionary().secrets(Tier::Everyday));
        const QStringList respelt = textsOf(british, british.secrets(Tier::Everyday));
        QCOMPARE(respelt.size(), usual.size());
        QCOMPARE(respelt.size(), usual.size());
        QCOMPARE(respelt.value(usual.indexOf("color")), "colour");
        QCOMPARE(respelt.value(usual.indexOf("gray")), "grey");
        QCOMPARE(respelt.value(usual.indexOf("house")), "house");
        QVERIFY(british.find("color") && dictionary().find("colour"));
    }

    void coversEnable()
    {
        QFile file(outsideFile("enable1.txt"));
        if (file.fileName().isEmpty())
            QSKIP("enable1.txt is not beside the repository");
        QVERIFY(file.open(QFile::ReadOnly));
        QStringList words = QString::fromUtf8(file.readAll()).simplified().split(u' ');
        words.removeIf([](const QString& word) { return word.size() > 8; });
        const qsizetype total = words.size();
        const qsizetype covered =
            words.removeIf([this](const QString& word) { return m_english.contains(word); });
        qInfo() << covered << "of" << total;
        QVERIFY(100 * covered >= 97 * total);
    }

    void drawsFamiliarSecretsByDefault()
    {
        const QStringList everyday = textsOf(dictionary(), dictionary().secrets(Tier::Everyday));
        QVERIFY(everyday.contains("house"));
        QVERIFY(!everyday.contains("fanegada"));
    }

    void neverDrawsSensitiveOrBlockedWords_data() { addBuiltInLanguageRows(); }

    void neverDrawsSensitiveOrBlockedWords()
    {
        QFETCH(QString, language);
        const WordRepository words = dictionary(language, {.familyFilter = false});
        for (const Tier tier : {Tier::Everyday, Tier::Tricky, Tier::All}) {
            const QList<WordId> secrets = words.secrets(tier);
            QVERIFY(secrets.size() >= 500);
            QVERIFY(std::all_of(secrets.begin(), secrets.end(), [&words](WordId id) {
                return id < words.firstListedId() &&
                       words.lexicon()->role(id) < WordRole::Sensitive;
            }));
        }
    }

    void agreesWithItsFilter_data() { addBuiltInLanguageRows(); }

    void agreesWithItsFilter()
    {
        QFETCH(QString, language);
        const FamilyFilter filter(language);
        const Lexicon& lexicon = **builtInLexicon(language);
        for (WordId id = 0; id < lexicon.size(); ++id) {
            if (filter.blocks(lexicon.word(id)) != (lexicon.role(id) == WordRole::Blocked))
                QFAIL(qPrintable(lexicon.word(id)));
        }
    }

    void hasATileForEveryLetterAndALicence_data() { addBuiltInLanguageRows(); }

    void hasATileForEveryLetterAndALicence()
    {
        QFETCH(QString, language);
        const TileSet set = tileSetFor(dictionary(language));
        const QString letters = lettersOfLanguage(language);
        QCOMPARE(Alphabet(language).sorted(dictionary(language).lexicon()->index().letters()),
                 letters);
        QCOMPARE(set.counts.size(), letters.size());
        for (const QChar letter : letters)
            QVERIFY(set.counts.value(letter) > 0 && set.values.value(letter) > 0);
        QVERIFY(wordDataLicence(language).size() > 1000);
    }

    void refusesAnUnknownLanguageAndACutLexicon()
    {
        QVERIFY(WordRepository::builtIn("xx").problem().cause.contains("en, de, fr, es"));
        const QByteArray bytes = Lexicon::build({{"dog"}, {"cat"}, {"côt"}, {"cot"}}, Alphabet());
        QVERIFY(Lexicon::over(bytes));
        for (qsizetype size = 0; size < bytes.size(); ++size)
            QVERIFY(!Lexicon::over(QByteArrayView(bytes).first(size)));
    }

    void filtersWholeWordsOfAUsersList()
    {
        const QString list = "scrap,grape,shit,cockpit,holy shit,spices,shit-faced,shiitake";
        const WordRepository filtered = listOf(list);
        QCOMPARE(textsOf(filtered, filtered.secrets(Tier::Everyday)).join(u' '),
                 "scrap grape cockpit spices shiitake");
        QCOMPARE(filtered.filteredCount(), 3);
        QCOMPARE(listOf(list, {}, {.familyFilter = false}).allWords().size(), 8);
        QCOMPARE(listOf("haus arschloch", "de").filteredCount(), 1);
    }

    void filtersMyWordsToo()
    {
        const WordRepository words = dictionary("en", {.added = {"shit", "shit hot", "zzyzx"}});
        QCOMPARE(QList<WordEntry>(words.listedEntries()), QList<WordEntry>{{"zzyzx"}});
    }

    void neverDrawsAHiddenWord()
    {
        const WordRepository words = dictionary("en", {.hidden = {"house"}});
        QVERIFY(!textsOf(words, words.secrets(Tier::Everyday)).contains("house"));
    }

    void sortsByCodePoint()
    {
        const WordRepository words =
            listOf("éa,zebra,ab,a,a b,кот,abcdefghijz,abcdefghija,aéz,aèz,ézb,èz,a-b");
        QStringList expected = textsOf(words, words.allWords());
        expected.sort();
        QCOMPARE(textsOf(words, sortedByWord(words, words.allWords())), expected);
    }

private:
    QSet<QString> m_english;
};

WORDHALL_TEST(DictionaryTest)
#include "dictionary_test.moc"
