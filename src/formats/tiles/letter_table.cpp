#include "formats/tiles/letter_table.h"

#include "core/language_data.h"
#include "core/letter_case.h"
#include "core/limits.h"
#include "core/tile_letters.h"
#include "formats/read_guard.h"
#include "formats/text/text_normalizer.h"
#include "formats/text/text_scan.h"

#include <QSet>

#include <cmath>
#include <optional>

namespace wordhall {
namespace {

bool isBlankName(QStringView text)
{
    return isKeyword(text, u"? _ *") || isWordFor(u"blank", text);
}

/// "CH" from "CH" or "[CH]", and "LL" from Catalan "L·L". Empty if it is not two letters.
QString twoLettersOf(QStringView text)
{
    const bool isBracketed = text.startsWith(u'[') && text.endsWith(u']');
    const QString letters =
        (isBracketed ? text.sliced(1).chopped(1) : text).toString().remove(u'·');
    return letters.size() == 2 && letters.at(0).isLetter() && letters.at(1).isLetter() ? letters
                                                                                       : QString();
}

std::optional<QChar> tileLetter(const QString& spelling, QStringView language)
{
    // Python programs often key the blank by a space or by nothing.
    const QString name = normalizedText(spelling).trimmed();
    if (spelling.isEmpty() || spelling == u" " || isBlankName(name))
        return u'?';
    if (const QString pair = upperCased(twoLettersOf(name), language); pair.size() == 2)
        return pairTile(pair.at(0), pair.at(1));
    if (!isTileName(name))
        return std::nullopt;
    const QString upper = upperCased(name, language);
    if (upper.size() == 1)
        return upper.front();
    return name == u"ß" ? QChar(u'ẞ') : name.front();
}

/// Spreadsheets write 10 as "10.0", "10,00" or "1E+01". "1.000" could be one or a thousand, and is
/// refused.
std::optional<int> tileNumber(QStringView text)
{
    text = text.trimmed();
    text = text.sliced(text.startsWith(u'+') ? 1 : 0);
    const QStringView fraction = withoutLeading(text, u"0123456789");
    const bool hasExponent = fraction.contains(u"e+", Qt::CaseInsensitive);
    if (!hasExponent && !fraction.isEmpty() && !isKeyword(fraction, u".0 .00 ,0 ,00"))
        return std::nullopt;
    bool isNumber = false;
    const double number = text.chopped(hasExponent ? 0 : fraction.size()).toDouble(&isNumber);
    if (!isNumber || number < 0 || number > limits::tileNumber || number != std::floor(number))
        return std::nullopt;
    return int(number);
}

} // namespace

bool isTileName(QStringView text)
{
    return (text.size() == 1 && text.front().isLetter()) || isBlankName(text);
}

bool isTileOrPairName(QStringView text)
{
    return isTileName(text) || !twoLettersOf(text).isEmpty();
}

bool nameTheSameTile(QStringView one, QStringView other)
{
    const auto sameIn = [&](QStringView language) {
        const std::optional<QChar> tile = tileLetter(one.toString(), language);
        return tile && tile == tileLetter(other.toString(), language);
    };
    return !one.isEmpty() && !other.isEmpty() && (sameIn({}) || sameIn(u"tr"));
}

std::optional<BagFile> tilesOneALine(const QList<LetterPair>& pairs, const QString& language)
{
    const QString code = bareLanguageCode(language);
    BagFile tiles;
    for (const LetterPair& pair : pairs) {
        const std::optional<QChar> letter = tileLetter(pair.letter, code);
        const std::optional<int> value = tileNumber(pair.number);
        if (!letter || !value || tiles.values.value(*letter, *value) != *value ||
            ++tiles.counts[*letter] > limits::tileNumber)
            return std::nullopt;
        tiles.values[*letter] = *value;
    }
    if (tiles.counts.size() == pairs.size())
        return std::nullopt;
    tiles.notices += Formats::tr("Letters repeat with the same number, so each line was read as "
                                 "one tile and its value.");
    return tiles;
}

LetterNumbers letterNumbersFrom(const QList<LetterPair>& pairs, BagFileKind kind,
                                const QString& language, bool isDictionary)
{
    const QString badNumber =
        kind == BagFileKind::Tiles
            ? Formats::tr("The count of %1 must be a whole number from 0 to %2, not “%3”.")
            : Formats::tr("The value of %1 must be a whole number from 0 to %2, not “%3”.");
    LetterNumbers numbers;
    QSet<QString> spellings;
    for (const LetterPair& pair : pairs) {
        const std::optional<QChar> letter = tileLetter(pair.letter, bareLanguageCode(language));
        if (!letter)
            throw ReadRefused{
                Formats::tr("“%1” is not a tile: one or two letters, or ? for a blank.")
                    .arg(excerpt(pair.letter)),
                pair.line};
        const std::optional<int> number = tileNumber(pair.number);
        if (!number)
            throw ReadRefused{badNumber.arg(lettersOn(*letter), QString::number(limits::tileNumber),
                                            excerpt(pair.number)),
                              pair.line};
        if (numbers.contains(*letter) &&
            (!isDictionary || spellings.contains(pair.letter) || numbers[*letter] != *number))
            throw ReadRefused{Formats::tr("The letter %1 is listed twice.").arg(lettersOn(*letter)),
                              pair.line};
        spellings.insert(pair.letter);
        numbers.insert(*letter, *number);
    }
    if (numbers.isEmpty())
        throw ReadRefused{Formats::tr("The file lists no letters. It needs rows such as “A, 1”.")};
    return numbers;
}

QString withPythonEscapesRead(const QString& text)
{
    static const QRegularExpression escape(QStringLiteral(R"(\\u([[:xdigit:]]{4}))"));
    return withCodesUnescaped(text, escape);
}

} // namespace wordhall
