#include "formats/text/code_page_judge.h"

#include "formats/text/code_pages.h"
#include "formats/text/text_scan.h"

#include <algorithm>
#include <array>
#include <limits>

namespace wordhall {
namespace {

struct LanguageLetters {
    /// Divided by spaces.
    QStringView codes;
    Encoding page;
    /// Its letters beyond ASCII, the most frequent first.
    QStringView letters;
};

using enum Encoding;
constexpr std::array<LanguageLetters, 27> lettersOfLanguages{{
    {u"en nl af id ms sw ga eu", Windows1252, u"éèëïçñüöäêôâîûàáíóúœæ"},
    {u"fr", Windows1252, u"éèàêçôâîûùïœëüæÿ"},
    {u"de", Windows1252, u"üäößé"},
    {u"es gl", Windows1252, u"óíáéñúü"},
    {u"pt", Windows1252, u"ãçáéíóêõúâôà"},
    {u"it", Windows1252, u"àèùòìé"},
    {u"ca", Windows1252, u"àóèéíòçúïü"},
    {u"sv fi", Windows1252, u"äöåüõé"},
    {u"da nb nn no", Windows1252, u"åøæé"},
    {u"is fo", Windows1252, u"ðáíóþæöúéýø"},
    {u"pl", Windows1250, u"łęążóśćńź"},
    {u"cs", Windows1250, u"íáěéřžýčšůúňťďó"},
    {u"sk", Windows1250, u"áíýčžšéúľťňôďäóĺŕ"},
    {u"hu", Windows1250, u"éáöőóüíúű"},
    {u"hr sl bs sr", Windows1250, u"čšžćđ"},
    {u"ro", Windows1250, u"ăţşîâ"},
    {u"sq", Windows1250, u"ëç"},
    {u"ru", Windows1251, u"оаеинтрслвкпмудяыьзбгчйхжшюцщфэёъ"},
    {u"uk be", Windows1251, u"оаниівертсклудмпязьбгчхйцжюшєїщфыўэёґ"},
    {u"bg sr mk", Windows1251, u"аоеинтрсвлкдпмзјяъугбчцжшхйщфћњљђюџќѓ"},
    {u"el", Windows1253, u"αοιετρνσκπμλςηυάίόέγήδύωχθφώβξζψϊΐϋ"},
    {u"tr az", Windows1254, u"ıüşçğöâîû"},
    {u"he yi", Windows1255,
     u"\u05D9\u05D5\u05D4\u05DC\u05E8\u05DE\u05D0\u05EA\u05D1\u05E9\u05E0\u05DD\u05E2\u05D3"
     u"\u05D7\u05E7\u05DB\u05E4\u05E1\u05DF\u05D2\u05D8\u05E6\u05D6\u05DA\u05E3\u05E5"},
    {u"ar fa ur", Windows1256,
     u"\u0627\u0644\u064A\u0645\u0631\u0648\u0646\u062A\u0628\u0629\u062F\u0639\u0633\u0647"
     u"\u0641\u0643\u0642\u062D\u062C\u0623\u0634\u0637\u0635\u062E\u0632\u0649\u0625\u0636"
     u"\u062B\u0630\u063A\u0626\u0621\u06A9\u06AF\u067E\u0686\u0638\u0622\u0624\u0698"},
    {u"lt", Windows1257, u"ėšųįžąūčę"},
    {u"lv", Windows1257, u"āīēšūņļžķģč"},
    {u"et", Windows1257, u"äõüöšž"},
}};

struct OtherPage {
    Encoding windowsPage;
    Encoding page;
};
constexpr std::array<OtherPage, 3> otherPages{
    {{Windows1252, MacRoman}, {Windows1250, Iso8859_2}, {Windows1251, Koi8R}}};

constexpr double unlikely = -4;

bool hasOwnScript(const LanguageLetters& language)
{
    return language.letters.front().script() != QChar::Script_Latin;
}

double punctuationScore(QChar before, QChar mark, QChar after)
{
    const bool isInWord = before.isLetter() && after.isLetter();
    if (mark == u'’')
        return 1;
    if (isOneOf(mark, u"–—…\u00A0\u00AD·´"))
        return isInWord ? -1 : 1;
    if (isOneOf(mark, u"¿¡“„‘«•"))
        return isInWord || (before.isLetter() && !isOneOf(mark, u"“«")) ? unlikely : 1;
    if (isOneOf(mark, u"\u060C\u061F"))
        return before.isLetter() ? 0 : unlikely;
    if (isOneOf(mark, u"”»€£©®™§½×"))
        return isInWord ? unlikely : 0;
    if (mark == u'°')
        return isAsciiDigit(before) || isOneOf(before, u"nN ") ? 0 : unlikely;
    // Hebrew and Arabic vowel marks.
    return mark.isMark() && before.unicode() >= 0x80 ? 0 : unlikely;
}

/// Some letters stand only at the end of a word, or never there.
double placeScore(QChar before, QChar letter, QChar after)
{
    constexpr QStringView onlyLast = u"ς\u05DA\u05DD\u05DF\u05E3\u05E5\u0629\u0649";
    constexpr QStringView neverLast = u"σ\u05DB\u05DE\u05E0\u05E6";
    const bool isLast = !after.isLetter() && !after.isMark();
    if (isLast ? isOneOf(letter, neverLast) : isOneOf(letter, onlyLast))
        return unlikely;
    if (!before.isLetter() && isOneOf(letter, u"ьыъğßąęńůěőŕ"))
        return unlikely;
    return !isLast && isOneOf(letter, u"ìù") && before.isLetter() ? -1 : 0;
}

double letterScore(QStringView around, const LanguageLetters& language)
{
    const QChar before = around[0];
    const QChar letter = around[1];
    const QChar after = around[2];
    const qsizetype rank =
        language.letters.indexOf(letter == u'İ' ? QChar(u'ı') : letter.toLower());
    if (rank < 0)
        return unlikely;
    double score = placeScore(before, letter, after);
    if (letter.isUpper())
        score += before.isLower() ? unlikely : -0.4;
    const double rarity = double(rank) / double(language.letters.size());
    if (hasOwnScript(language))
        return isAsciiLetter(before) || isAsciiLetter(after) ? unlikely : score + 1.5 - 3 * rarity;
    // Accented letters stand among plain ones.
    const bool isAmongAccents = before.unicode() >= 0x80 && after.unicode() >= 0x80;
    return score + 1 - rarity - (isAmongAccents ? 2 : 0) -
           (!isAsciiLetter(before) && !isAsciiLetter(after) ? 1 : 0);
}

double plausibility(QStringView text, const LanguageLetters& language)
{
    double score = 0;
    for (qsizetype at = 1; at + 1 < text.size(); ++at) {
        if (text[at].unicode() < 0x80)
            continue;
        score += text[at].isLetter() ? letterScore(text.sliced(at - 1, 3), language)
                                     : punctuationScore(text[at - 1], text[at], text[at + 1]);
    }
    return score;
}

/// The bytes beyond ASCII with their neighbours, from all over a large file.
QByteArray tellingBytes(QByteArrayView bytes)
{
    constexpr qsizetype stretches = 16;
    constexpr qsizetype bytesPerStretch = 512;
    QByteArray telling(1, ' ');
    const qsizetype step = std::max(bytes.size() / stretches, bytesPerStretch);
    const auto isHigh = [bytes](qsizetype at) {
        return at >= 0 && at < bytes.size() && uchar(bytes[at]) >= 0x80;
    };
    for (qsizetype at = 0; at < bytes.size(); ++at) {
        const bool hasRoom = telling.size() <= (at / step + 1) * bytesPerStretch;
        if (hasRoom && (isHigh(at - 1) || isHigh(at) || isHigh(at + 1)))
            telling += bytes[at];
    }
    return telling + ' ';
}

} // namespace

Encoding likeliestCodePage(QByteArrayView bytes, QStringView language)
{
    const auto isChosen = [language](const LanguageLetters& each) {
        return isKeyword(language, each.codes);
    };
    const auto* const chosen =
        std::find_if(lettersOfLanguages.begin(), lettersOfLanguages.end(), isChosen);
    const bool isKnown = chosen != lettersOfLanguages.end();
    const QByteArray telling = tellingBytes(bytes);
    const bool hasMacLineEnds = std::find(bytes.begin(), bytes.end(), '\n') == bytes.end() &&
                                std::find(bytes.begin(), bytes.end(), '\r') != bytes.end();
    Encoding best = Windows1252;
    double bestScore = std::numeric_limits<double>::lowest();
    const auto weigh = [&](Encoding page, const LanguageLetters& letters, double headStart) {
        QString text;
        appendFromCodePage(text, telling, page);
        if (const double score = headStart + plausibility(text, letters); score > bestScore) {
            best = page;
            bestScore = score;
        }
    };
    for (const LanguageLetters& each : lettersOfLanguages) {
        // A list in one language may quote another that shares its page.
        if (isKnown && !isChosen(each) && each.page != chosen->page)
            continue;
        const double headStart = each.page == Windows1252 ? 1.5 : hasOwnScript(each) ? -2 : 0;
        weigh(each.page, each, headStart);
        for (const OtherPage& other : otherPages) {
            const double lag = other.page == MacRoman ? (hasMacLineEnds ? -2 : 2) : 3;
            if (other.windowsPage == each.page)
                weigh(other.page, each, headStart - lag);
        }
    }
    return best;
}

} // namespace wordhall
