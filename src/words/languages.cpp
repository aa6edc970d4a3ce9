#include "words/languages.h"

#include <QLocale>

namespace wordhall {
namespace {

constexpr QStringView latinLetters = u"ABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr QStringView greekLetters = u"ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ";
constexpr QStringView russianLetters = u"АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ";

struct LanguageLetters {
    QStringView code;
    QStringView letters;
};

constexpr LanguageLetters languageLetters[] = {
    {u"az", u"ABCÇDEƏFGĞHXIİJKQLMNOÖPRSŞTUÜVYZ"},
    {u"bg", u"АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЬЮЯ"},
    {u"cs", u"ABCČDEFGHIJKLMNOPQRŘSŠTUVWXYZŽ"},
    {u"da", u"ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ"},
    {u"de", u"ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜ"},
    {u"el", greekLetters},
    {u"es", u"ABCDEFGHIJKLMNÑOPQRSTUVWXYZ"},
    {u"et", u"ABCDEFGHIJKLMNOPQRSŠZŽTUVWÕÄÖÜXY"},
    {u"fi", u"ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ"},
    {u"gl", u"ABCDEFGHIJKLMNÑOPQRSTUVWXYZ"},
    {u"hr", u"ABCČĆDĐEFGHIJKLMNOPQRSŠTUVWXYZŽ"},
    {u"hu", u"AÁBCDEÉFGHIÍJKLMNOÓÖŐPQRSTUÚÜŰVWXYZ"},
    {u"nb", u"ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ"},
    {u"nds", u"ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜ"},
    {u"nn", u"ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ"},
    {u"no", u"ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ"},
    {u"pl", u"AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ"},
    {u"ro", u"AĂÂBCDEFGHIÎJKLMNOPQRSȘTȚUVWXYZ"},
    {u"ru", russianLetters},
    {u"sk", u"AÄBCČDĎEFGHIJKLĽMNŇOÔPQRSŠTŤUVWXYZŽ"},
    {u"sl", u"ABCČDEFGHIJKLMNOPQRSŠTUVWXYZŽ"},
    // Serbian is written in either script; a keyboard shows only the one that a list uses.
    {u"sr", u"АБВГДЂЕЖЗИЈКЛЉМНЊОПРСТЋУФХЦЧЏШABCČĆDĐEFGHIJKLMNOPRSŠTUVZŽ"},
    {u"sv", u"ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ"},
    {u"tg", u"АБВГҒДЕЁЖЗИӢЙКҚЛМНОПРСТУӮФХҲЧҶШЪЭЮЯ"},
    {u"tr", u"ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ"},
    {u"uk", u"АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ"},
};

} // namespace

QStringList builtInLanguages()
{
    return {"en", "de", "fr", "es"};
}

QString nativeLanguageName(const QString& code)
{
    // Qt names these two after a country: "American English", "español de España".
    if (code == u"en")
        return QStringLiteral("English");
    if (code == u"es")
        return QStringLiteral("Español");
    const QLocale locale(code);
    const QString name = locale.language() == QLocale::C ? QString() : locale.nativeLanguageName();
    return name.isEmpty() ? code : name.left(1).toUpper() + name.mid(1);
}

QString lettersOfLanguage(QStringView code)
{
    for (const LanguageLetters& language : languageLetters) {
        if (language.code == code)
            return language.letters.toString();
    }
    return latinLetters.toString();
}

QString lettersOfScript(QChar letter)
{
    switch (letter.script()) {
    case QChar::Script_Latin:
        return latinLetters.toString();
    case QChar::Script_Greek:
        return greekLetters.toString();
    case QChar::Script_Cyrillic:
        return russianLetters.toString();
    default:
        return {};
    }
}

} // namespace wordhall
