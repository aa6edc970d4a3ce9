#include "words/alphabet.h"

#include "core/letter_case.h"
#include "formats/text/text_scan.h"
#include "words/languages.h"

#include <algorithm>
#include <utility>

namespace wordhall {
namespace {

// Only Latin and Greek marks are accents. Cyrillic Й and Ї are letters in every language.
QChar withoutAccent(QChar letter)
{
    const bool hasAccents =
        letter.script() == QChar::Script_Latin || letter.script() == QChar::Script_Greek;
    while (hasAccents && letter.decompositionTag() == QChar::Canonical)
        letter = letter.decomposition().at(0);
    const qsizetype stroked = QStringView(u"øłđ").indexOf(letter);
    return stroked >= 0 ? QStringView(u"old").at(stroked) : letter;
}

/// A vowel mark, a joiner, or the stroke that stretches Arabic.
bool takesNoPlace(QChar unit)
{
    return unit.isMark() || unit.category() == QChar::Other_Format || unit == u'\u0640';
}

/// Hebrew and Arabic letters have a code point for each shape that old printers gave them.
QString withPlainShapes(QStringView text)
{
    QString plain;
    for (const QChar unit : text) {
        const bool isShape =
            unit.unicode() >= 0xfb1d && unit.unicode() <= 0xfefc && unit.isLetter();
        plain += isShape ? QString(unit).normalized(QString::NormalizationForm_KC) : unit;
    }
    return plain.normalized(QString::NormalizationForm_C);
}

/// The jamo of a Korean letter or syllable, in the form that they have on a keyboard.
QString jamoOf(QChar letter)
{
    constexpr std::pair<char16_t, QStringView> ranges[] = {
        {0x1100, u"ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"},
        {0x1161, u"ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"},
        {0x11a8, u"ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"}};
    QString jamo = QString(letter).normalized(QString::NormalizationForm_D);
    for (QChar& part : jamo) {
        for (const auto& [first, forms] : ranges) {
            if (const int at = part.unicode() - first; at >= 0 && at < forms.size())
                part = forms[at];
        }
    }
    return jamo;
}

} // namespace

Alphabet::Alphabet(QString language, Spelling spelling)
    : m_language(std::move(language)), m_spelling(spelling),
      m_letters(lettersOfLanguage(m_language)), m_folds(languageInfo(m_language).folds),
      m_asciiIsPlain(upperCased(QStringLiteral("i"), m_language) == u"I")
{
}

Alphabet Alphabet::forTiles(const QString& letters) const
{
    Alphabet relaxed(m_language);
    for (const QChar letter : letters) {
        if (letter.isLetter() && !relaxed.m_letters.contains(letter))
            relaxed.m_letters += letter;
    }
    return relaxed;
}

QString Alphabet::folded(QChar letter) const
{
    if (m_letters.contains(letter))
        return letter;
    if (const auto own = m_folds.find(letter); own != m_folds.end())
        return *own;
    return languageInfo(languageOfScript(letter.script())).folds.value(letter, letter);
}

QString Alphabet::keysOfLetter(QChar letter) const
{
    if (letter.script() == QChar::Script_Hangul) {
        QString keys;
        for (const QChar jamo : jamoOf(letter))
            keys += folded(jamo);
        return keys;
    }
    if (letter.direction() == QChar::DirR || letter.direction() == QChar::DirAL)
        return folded(letter);
    const QString lower = lowerCased(letter, m_language);
    QString upper = upperCased(lower, m_language);
    if (upper.size() == 1 && m_letters.contains(upper))
        return upper;
    if (const auto own = m_folds.find(upper.at(0)); own != m_folds.end())
        return *own;
    if (upper == u"Œ")
        return QStringLiteral("OE");
    if (upper == u"Æ")
        return QStringLiteral("AE");
    if (m_spelling == Spelling::Relaxed)
        upper = upperCased(withoutAccent(lower.at(0)), m_language);
    upper.removeIf([](QChar unit) { return !unit.isLetter(); });
    return upper;
}

bool Alphabet::spell(QStringView text, QString& keys) const
{
    keys.resize(text.size());
    QChar* plain = keys.data();
    qsizetype at = 0;
    for (; m_asciiIsPlain && at < text.size() && isAsciiLetter(text[at]); ++at)
        plain[at] = QChar(text[at].unicode() & ~0x20);
    if (at == text.size())
        return true;

    keys.resize(0);
    bool onlyLetters = true;
    for (const QChar unit : withPlainShapes(text)) {
        if (m_asciiIsPlain && isAsciiLetter(unit))
            keys += QChar(unit.unicode() & ~0x20);
        else if (takesNoPlace(unit))
            continue;
        else if (unit.isLetter())
            keys += keysOfLetter(unit);
        else
            onlyLetters = false;
    }
    return onlyLetters;
}

QString Alphabet::keysOf(QStringView text) const
{
    QString keys;
    spell(text, keys);
    return keys;
}

std::optional<QChar> Alphabet::singleKey(const QString& typed) const
{
    QString text = withPlainShapes(typed.trimmed());
    text.removeIf(takesNoPlace);
    QString keys;
    if (text.size() != 1 || !spell(text, keys) || keys.isEmpty())
        return std::nullopt;
    // ß is SS, which is still one key to press.
    if (keys.count(keys.at(0)) != keys.size())
        return std::nullopt;
    return keys.at(0);
}

QList<Place> Alphabet::placesOf(const QString& word) const
{
    QList<Place> places;
    for (const QChar unit : withPlainShapes(word)) {
        if (takesNoPlace(unit)) {
            if (unit.isMark() && !places.isEmpty())
                places.last().glyph += unit;
        } else if (!unit.isLetter()) {
            places.append({unit, QChar()});
        } else if (const QString keys = keysOfLetter(unit); keys.size() == 1) {
            places.append({upperCased(unit, m_language), keys.at(0)});
        } else {
            for (const QChar key : keys)
                places.append({key, key});
        }
    }
    return places;
}

QString Alphabet::keyboardFor(const QString& neededKeys) const
{
    QString keyboard;
    for (const QChar needed : neededKeys) {
        if (keyboard.contains(needed))
            continue;
        QString family = m_letters;
        family.removeIf([needed](QChar letter) { return letter.script() != needed.script(); });
        if (const QString code = languageOfScript(needed.script());
            family.isEmpty() && !code.isEmpty())
            family = lettersOfLanguage(code);
        for (const QChar letter : family + needed) {
            if (!keyboard.contains(letter))
                keyboard += letter;
        }
    }
    return sorted(keyboard);
}

char16_t Alphabet::rank(QChar key) const
{
    const qsizetype position = m_letters.indexOf(key);
    if (position >= 0)
        return char16_t(position + 1);
    // Other letters follow in code point order, moved clear of the positions above.
    constexpr int clearance = 0x80;
    if (key == u'Ё')
        return char16_t(u'Е' * 2 + 1 + clearance);
    return key.unicode() < 0x1000 ? char16_t(key.unicode() * 2 + clearance)
                                  : char16_t(std::min(0xffff, key.unicode() + 0x1000 + clearance));
}

QString Alphabet::sorted(QString keys) const
{
    std::stable_sort(keys.begin(), keys.end(),
                     [this](QChar left, QChar right) { return rank(left) < rank(right); });
    return keys;
}

QString Alphabet::sortKey(QString keys) const
{
    for (QChar& key : keys)
        key = rank(key);
    return keys;
}

} // namespace wordhall
