#include "support/test_registry.h"
#include "word_samples.h"
#include "words/deck.h"
#include "words/language_guess.h"

using namespace wordhall;
using namespace wordhall::testing;

class ScriptsTest : public QObject {
    Q_OBJECT

private slots:
    void givesEachLetterOnePlace_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("word");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("glyphs");
        const auto row = [](const char* name, const char* language, const char* word,
                            const char* keys, const char* glyphs) {
            QTest::newRow(name) << language << word << keys << glyphs;
        };
        row("final form", "he", "שלום", "שלומ", "ש ל ו ם");
        row("in an English list", "en", "עץ", "עצ", "ע ץ");
        row("vowel points", "he", "א\u05b8ב", "אב", "א\u05b8 ב");
        row("hamza on alef", "ar", "أسد", "اسد", "أ س د");
        row("hamza on waw and yeh", "ar", "ؤئ", "وي", "ؤ ئ");
        row("stretched", "ar", "ب\u0640\u0640اب", "باب", "ب ا ب");
        row("printer's ligature", "ar", "\ufefb", "لا", "ل ا");
        row("joiner", "fa", "می\u200cروم", "میروم", "م ی ر و م");
        row("Arabic kaf in Persian", "fa", "كيف", "کیف", "ك ي ف");
        row("syllables", "ko", "한글", "ㅎㅏㄴㄱㅡㄹ", "ㅎ ㅏ ㄴ ㄱ ㅡ ㄹ");
        row("compound jamo", "ko", "닭과", "ㄷㅏㄹㄱㄱㅗㅏ", "ㄷ ㅏ ㄹ ㄱ ㄱ ㅗ ㅏ");
    }

    void givesEachLetterOnePlace()
    {
        QFETCH(QString, language);
        QFETCH(QString, word);
        QString keys;
        QStringList glyphs;
        for (const Place& place : Alphabet(language).placesOf(word)) {
            keys += place.key;
            glyphs.append(place.glyph);
        }
        QTEST(keys, "keys");
        QTEST(glyphs.join(u' '), "glyphs");
        QString spelt;
        QVERIFY(Alphabet(language, Spelling::Strict).spell(word, spelt));
        QCOMPARE(spelt, keys);
    }

    void takesAnyFormOfALetterAsAGuess()
    {
        QCOMPARE(Alphabet("he").singleKey("ם"), QChar(u'מ'));
        QCOMPARE(Alphabet("he").singleKey("ב\u05bc"), QChar(u'ב'));
        QCOMPARE(Alphabet("ar").singleKey("إ"), QChar(u'ا'));
        QCOMPARE(Alphabet("ko").singleKey("\u1112"), QChar(u'ㅎ'));
        QVERIFY(!Alphabet("ko").singleKey("하"));
        QVERIFY(!Alphabet("fa").singleKey("\u200c"));
    }

    void hasKeysForEveryKoreanSyllable()
    {
        const Alphabet alphabet("ko");
        QString syllables;
        for (char16_t syllable = 0xac00; syllable <= 0xd7a3; ++syllable)
            syllables += QChar(syllable);
        QCOMPARE(alphabet.keyboardFor(alphabet.keysOf(syllables)), lettersOfLanguage(u"ko"));
    }

    void showsTheWholeAlphabetForAShortList_data()
    {
        QTest::addColumn<QString>("list");
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("keyCount");
        QTest::newRow("Hebrew") << "שלום"
                                << "he" << 22;
        QTest::newRow("Arabic") << "أسد قطة"
                                << "ar" << 30;
        QTest::newRow("Persian") << "پدر"
                                 << "fa" << 33;
        QTest::newRow("Korean") << "사과"
                                << "ko" << 33;
        QTest::newRow("Armenian") << "տուն"
                                  << "hy" << 38;
        QTest::newRow("Georgian") << "კატა"
                                  << "ka" << 33;
    }

    void showsTheWholeAlphabetForAShortList()
    {
        QFETCH(QString, list);
        QFETCH(QString, language);
        const WordRepository words = listOf(list);
        const QString keyboard = Deck(words, words.allWords()).keyboard();
        QCOMPARE(keyboard, lettersOfLanguage(language));
        QTEST(int(keyboard.size()), "keyCount");
    }

    void saysWhichGamesSuitAScriptWithNoAlphabet()
    {
        QVERIFY(scriptNotice({.entries = {{"学校"}, {"ねこ"}}}).contains("Spelling"));
        QCOMPARE(scriptNotice({.entries = {{"학교"}, {"school"}}}), "");
        QCOMPARE(scriptNotice({}), "");
    }
};

WORDHALL_TEST(ScriptsTest)
#include "scripts_test.moc"
