#include "formats/text/text_normalizer.h"

#include <algorithm>

namespace wordhall {
namespace {

constexpr char16_t removedUnit = 0xFFFF;

char16_t plainUnit(char16_t unit)
{
    switch (unit) {
    case u'\r':
    case u'\v':
    case u'\f':
    case 0x0085: // next line
    case 0x2028: // line separator
    case 0x2029: // paragraph separator
        return u'\n';
    case u'‘':
    case u'’':
    case 0x02BC: // modifier letter apostrophe
        return u'\'';
    case 0x2010: // hyphen
    case 0x2011: // non-breaking hyphen
        return u'-';
    case 0x00AD: // soft hyphen
    case 0x200B: // zero-width space
    case 0x200E: // left-to-right mark
    case 0x200F: // right-to-left mark
    case 0x061C: // Arabic letter mark
    case 0x202A: // embeddings and overrides of the writing direction
    case 0x202B:
    case 0x202C:
    case 0x202D:
    case 0x202E:
    case 0x2066: // isolates of the writing direction
    case 0x2067:
    case 0x2068:
    case 0x2069:
    case 0x2060: // word joiner
    case 0xFEFF: // byte-order mark, also in the middle of joined files
        return removedUnit;
    default:
        return unit != u'\t' && QChar::isSpace(unit) ? u' ' : unit;
    }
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
    constexpr qsizetype longestPiece = 32;
    QString composed;
    composed.reserve(text.size());
    for (const QChar* at = text.begin(); at != text.end();) {
        const QChar* const start = std::find_if(at, text.end(), mayCompose);
        composed.append(at, start - at);
        if (start == text.end())
            break;
        at = std::find_if_not(start, start + std::min<qsizetype>(longestPiece, text.end() - start),
                              mayCompose);
        const QChar* const farthest = at + std::min<qsizetype>(longestPiece, text.end() - at);
        at = std::find_if_not(at, farthest, [](QChar character) { return character.isMark(); });

        QString piece = composed.right(1);
        composed.chop(piece.size());
        piece.append(start, at - start);
        composed.append(piece.normalized(QString::NormalizationForm_C));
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

QString withoutControls(QString text)
{
    for (QChar& unit : text) {
        if (unit.isSpace() && unit.category() != QChar::Separator_Space)
            unit = u' ';
    }
    text.removeIf([](QChar unit) { return unit.category() == QChar::Other_Control; });
    return text;
}

} // namespace wordhall
