#include "formats/text_decoder.h"

#include "formats/messages.h"
#include "formats/read_guard.h"
#include "formats/text/any_text.h"
#include "formats/text/binary_kinds.h"
#include "formats/text/code_pages.h"
#include "formats/text/eight_bit_text.h"
#include "formats/text/text_normalizer.h"
#include "formats/text/text_scan.h"

#include <algorithm>
#include <array>
#include <optional>

namespace wordhall {
namespace {

constexpr qsizetype sniffedLength = 4096;
constexpr char16_t controlZ = 0x1A;

bool isBinaryUnit(char16_t unit)
{
    return unit < u' ' && (unit < u'\t' || unit > u'\r');
}

/// Without the Ctrl-Z and the zeros that old programs put at the end of a file.
QString withoutEndPadding(QString text)
{
    qsizetype kept = text.size();
    for (qsizetype at = kept - 1; at >= 0; --at) {
        const QChar last = text.at(at);
        if (last == controlZ || last.isNull())
            kept = at;
        else if (last != u'\n' && last != u'\r')
            break;
    }
    text.truncate(kept);
    return text;
}

QString utf16Text(QByteArrayView bytes, Encoding byteOrder)
{
    const qsizetype high = byteOrder == Encoding::Utf16LittleEndian ? 1 : 0;
    QString text(bytes.size() / 2, Qt::Uninitialized);
    const char* pair = bytes.data();
    for (QChar& character : text) {
        character = char16_t(uchar(pair[high]) << 8 | uchar(pair[1 - high]));
        pair += 2;
    }
    return text;
}

/// How many characters of a sample read well in this byte order; 0 if it is not such text.
/// Alphabets lie below U+2100, so their high bytes are control codes that 8-bit text lacks.
qsizetype utf16Likeness(QByteArrayView sample, Encoding byteOrder)
{
    const QString text = withoutEndPadding(utf16Text(sample, byteOrder));
    qsizetype alphabetic = 0;
    qsizetype unlikeEightBit = 0;
    for (const QChar character : text) {
        if (character.unicode() < 0x2100 && (character.isPrint() || character.isSpace())) {
            ++alphabetic;
            unlikeEightBit += isBinaryUnit(character.row());
        }
    }
    return alphabetic * 5 >= text.size() * 4 && unlikeEightBit * 16 > text.size() ? alphabetic : 0;
}

std::optional<Encoding> utf16ByteOrder(const QByteArray& bytes)
{
    if (bytes.startsWith("\xFF\xFE"))
        return Encoding::Utf16LittleEndian;
    if (bytes.startsWith("\xFE\xFF"))
        return Encoding::Utf16BigEndian;
    QByteArrayView sample(bytes.constData(), std::min(bytes.size(), sniffedLength));
    if (sample.endsWith(char(controlZ)))
        sample.chop(1);
    const qsizetype little = utf16Likeness(sample, Encoding::Utf16LittleEndian);
    const qsizetype big = utf16Likeness(sample, Encoding::Utf16BigEndian);
    if (little == 0 && big == 0)
        return std::nullopt;
    return little >= big ? Encoding::Utf16LittleEndian : Encoding::Utf16BigEndian;
}

// A byte-wise line-end conversion shifts UTF-16 by one byte, and leaves these unassigned codes.
bool isDamagedUtf16(const QByteArray& bytes, QStringView text)
{
    const bool hasHalfCharacter =
        bytes.size() % 2 != 0 && bytes.back() != char(controlZ) && bytes.back() != '\n';
    return hasHalfCharacter || !text.isValidUtf16() || text.contains(QChar(0x0A00)) ||
           text.contains(QChar(0x0A0D));
}

bool looksBinary(QStringView text)
{
    const QStringView sample = text.left(sniffedLength);
    const auto controls =
        std::count_if(sample.utf16(), sample.utf16() + sample.size(), isBinaryUnit);
    return text.contains(QChar()) || (controls > 2 && controls * 20 > sample.size());
}

DecodedText decodeAs(const QByteArray& bytes, Encoding encoding)
{
    DecodedText decoded{{}, encoding, {}};
    if (encoding == Encoding::Utf8) {
        decoded.text = QString::fromUtf8(bytes);
    } else if (encoding == Encoding::Utf16LittleEndian || encoding == Encoding::Utf16BigEndian) {
        decoded.text = utf16Text(bytes, encoding);
        if (isDamagedUtf16(bytes, decoded.text))
            throw ReadRefused{Formats::tr("This UTF-16 text is damaged or cut short. Open it in a "
                                          "text editor, check it, and save it as UTF-8.")};
    } else {
        appendFromCodePage(decoded.text, bytes, encoding);
    }
    return decoded;
}

struct EncodingNames {
    QStringView name;
    /// Without their punctuation, divided by spaces.
    QStringView spellings;
};

constexpr std::array<EncodingNames, encodingCount> encodingNames{{
    {u"UTF-8", u"utf8 utf8sig"},
    {u"UTF-16LE", u"utf16le utf16"},
    {u"UTF-16BE", u"utf16be"},
    {u"Windows-1252", u"1252 latin1 iso88591 ansi"},
    {u"Windows-1250", u"1250"},
    {u"Windows-1251", u"1251"},
    {u"Windows-1253", u"1253"},
    {u"Windows-1254", u"1254 latin5 iso88599"},
    {u"Windows-1255", u"1255"},
    {u"Windows-1256", u"1256"},
    {u"Windows-1257", u"1257"},
    {u"Mac Roman", u"macroman macintosh mac macosroman xmacroman"},
    {u"ISO-8859-2", u"iso88592 latin2"},
    {u"KOI8-R", u"koi8r"},
}};

} // namespace

QString encodingName(Encoding encoding)
{
    return encodingNames.at(size_t(encoding)).name.toString();
}

std::optional<Encoding> encodingFromName(QStringView name)
{
    QString bare = name.toString().toLower();
    bare.removeIf([](QChar each) { return !each.isLetterOrNumber(); });
    for (const QStringView prefix :
         {QStringView(u"windows"), QStringView(u"win"), QStringView(u"cp")})
        bare = bare.startsWith(prefix) ? bare.sliced(prefix.size()) : bare;
    for (size_t index = 0; index < encodingNames.size(); ++index) {
        if (isKeyword(bare, encodingNames.at(index).spellings))
            return Encoding(index);
    }
    return std::nullopt;
}

DecodedText decodeAnyText(const QByteArray& bytes, std::optional<Encoding> encoding,
                          QStringView language)
{
    if (const QString advice = binaryKindAdvice(bytes); !advice.isEmpty())
        throw ReadRefused{advice};
    // "UTF-16" alone leaves the byte order to the file's mark.
    if (!encoding || (encoding == Encoding::Utf16LittleEndian && bytes.startsWith("\xFE\xFF")))
        encoding = utf16ByteOrder(bytes);
    DecodedText decoded =
        encoding ? decodeAs(bytes, *encoding) : decodeEightBitText(bytes, language);
    decoded.text = withoutEndPadding(std::move(decoded.text));
    if (looksBinary(decoded.text))
        throw ReadRefused{unknownBinaryAdvice()};
    decoded.text = normalizedText(std::move(decoded.text));
    return decoded;
}

Result<DecodedText> decodeText(const QByteArray& bytes, const QString& fileName)
{
    if (const QString advice = webPageAdvice(bytes); !advice.isEmpty())
        return Problem{fileName, 0, advice};
    return guardedRead(
        fileName, [&]() -> Result<DecodedText> { return decodeAnyText(bytes, std::nullopt, {}); });
}

} // namespace wordhall
