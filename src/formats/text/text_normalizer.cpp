#include "formats/text/text_normalizer.h"

#include "formats/text/text_scan.h"

#include <algorithm>

namespace wordhall {
namespace {

constexpr char16_t removedUnit = 0xFFFF;

char16_t plainUnit(char16_t unit)
{
    // The soft hyphen, zero-width space, word joiner and byte-order mark, and marks of direction.
    constexpr QStringView invisible = u"\u00AD\u200B\u2060\uFEFF\u061C\u200E\u200F"
                                      u"\u202A\u202B\u202C\u202D\u202E\u2066\u2067\u2068\u2069";
    constexpr QStringView lineEnds = u"\r\v\f\u0085\u2028\u2029";
    if (QChar::isSpace(unit))
        return isOneOf(unit, lineEnds) ? u'\n' : u' ';
    if (unit == u'‘' || unit == u'’' || unit == u'ʼ')
        return u'\'';
    if (unit == u'\u2010' || unit == u'\u2011')
        return u'-';
    return QChar::category(unit) == QChar::Other_Format && isOneOf(unit, invisible) ? removedUnit
                                                                                    : unit;
}

// Precomposed Latin, and the everyday letters of Greek and Cyrillic, are final as they stand.
bool mayCompose(QChar character)
{
    const char16_t unit = character.unicode();
    return unit >= 0x0300 && (unit < 0x0388 || unit > 0x0482);
}

// Qt's normaliser takes quadratic time on long decomposed text, so it only sees short pieces.
QString composedInPieces(QStringView text)
{
    constexpr qsizetype pieceLength = 128;
    QString composed;
    composed.reserve(text.size());
    for (qsizetype length = 0; !(text = text.mid(length)).isEmpty();) {
        for (length = pieceLength;
             length < std::min(text.size(), 2 * pieceLength) && text[length].isMark();)
            ++length;
        // The last letter so far may go on, as a Korean syllable does.
        const QString piece = composed.right(1) + text.left(length).toString();
        composed.chop(1);
        composed += piece.normalized(QString::NormalizationForm_C);
    }
    return composed;
}

} // namespace

QString normalizedText(QString text)
{
    QChar* const begin = text.data();
    const QChar* const end = begin + text.size();
    QChar* out = begin;
    bool needsComposing = false;
    for (const QChar* in = begin; in != end; ++in) {
        char16_t unit = in->unicode();
        if ((unit >= 0x80) | (unit >= u'\v' && unit <= u'\r')) {
            if (unit == u'\r' && in + 1 != end && in[1] == u'\n')
                continue;
            unit = plainUnit(unit);
            if (unit == removedUnit)
                continue;
            needsComposing = needsComposing || mayCompose(unit);
        }
        *out++ = unit;
    }
    text.truncate(out - begin);
    return needsComposing ? composedInPieces(text) : text;
}

} // namespace wordhall
