#include "formats/tiles/letter_table.h"

#include "core/limits.h"
#include "formats/letter_case.h"
#include "formats/lists/list_builder.h"
#include "formats/messages.h"
#include "formats/text/text_normalizer.h"
#include "formats/text/text_scan.h"

#include <QSet>

#include <cmath>
#include <optional>

namespace wordhall {
namespace {

bool isBlankName(QStringView text)
{
    return isKeyword(text, u"? _ * blank blanks joker blanko blanc comodín");
}

std::optional<QChar> tileLetter(const QString& spelling, QStringView language)
{
    // Python programs often key the blank by a space or by nothing.
    const QString name = normalizedText(spelling).trimmed();
    if (spelling.isEmpty() || spelling == u" " || isBlankName(name))
        return u'?';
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

QString badNumberCause(const LetterPair& pair, QChar letter, NumberRole role)
{
    const QString sentence =
        role == NumberRole::Count
            ? Formats::tr("The count of %1 must be a whole number from 0 to %2, not “%3”.")
            : Formats::tr("The value of %1 must be a whole number from 0 to %2, not “%3”.");
    return sentence.arg(letter, QString::number(limits::tileNumber), excerpt(pair.number));
}

} // namespace

bool isTileName(QStringView text)
{
    return (text.size() == 1 && text.front().isLetter()) || isBlankName(text);
}

Result<LetterNumbers> letterNumbersFrom(const QList<LetterPair>& pairs, NumberRole role,
                                        const QString& language, BothCases bothCases)
{
    const QString code = bareLanguageCode(language);
    LetterNumbers numbers;
    QSet<QString> spellings;
    for (const LetterPair& pair : pairs) {
        const std::optional<QChar> letter = tileLetter(pair.letter, code);
        if (!letter)
            return Problem{{},
                           pair.line,
                           Formats::tr("“%1” is not a single letter, or ? for a blank.")
                               .arg(excerpt(pair.letter))};
        const std::optional<int> number = tileNumber(pair.number);
        if (!number)
            return Problem{{}, pair.line, badNumberCause(pair, *letter, role)};
        const bool isHarmlessRepeat = bothCases == BothCases::AcceptIfEqual &&
                                      !spellings.contains(pair.letter) &&
                                      numbers.value(*letter) == *number;
        if (numbers.contains(*letter) && !isHarmlessRepeat)
            return Problem{
                {}, pair.line, Formats::tr("The letter %1 is listed twice.").arg(*letter)};
        spellings.insert(pair.letter);
        numbers.insert(*letter, *number);
    }
    if (numbers.isEmpty())
        return Problem{
            {}, 0, Formats::tr("The file lists no letters. It needs rows such as “A, 1”.")};
    return numbers;
}

} // namespace wordhall
