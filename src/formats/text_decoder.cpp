#include "formats/text_decoder.h"

#include "formats/language_data.h"
#include "formats/messages.h"
#include "formats/read_guard.h"
#include "formats/text/binary_kinds.h"
#include "formats/text/text_normalizer.h"
#include "formats/text/text_scan.h"

#include <algorithm>
#include <array>
#include <optional>

#include <QLocale>
#include <QRegularExpression>
#include <QStringDecoder>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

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

// A byte-wise line-end conversion shifts UTF-16 by one byte, and leaves these unassigned codes.
bool isDamagedUtf16(const QByteArray& bytes, QStringView text)
{
    return bytes.size() % 2 != 0 || !text.isValidUtf16() || text.contains(QChar(0x0A00)) ||
           text.contains(QChar(0x0A0D));
}

bool looksBinary(QStringView text)
{
    const QStringView sample = text.left(sniffedLength);
    const auto controls =
        std::count_if(sample.utf16(), sample.utf16() + sample.size(), isBinaryUnit);
    return text.contains(QChar()) || (controls > 2 && controls * 20 > sample.size());
}

struct EncodingRow {
    QStringView name;
    /// Without their punctuation, divided by spaces.
    QStringView spellings;
    const char* standardName;
};

constexpr std::array<EncodingRow, encodingCount> encodingNames{{
    {u"UTF-8", u"utf8 utf8sig", "UTF-8"},
    {u"UTF-16LE", u"utf16le utf16", "UTF-16LE"},
    {u"UTF-16BE", u"utf16be", "UTF-16BE"},
    {u"Windows-1252", u"1252 latin1 iso88591 iso885915 ansi", "windows-1252"},
    {u"Windows-1250", u"1250", "windows-1250"},
    {u"Windows-1251", u"1251", "windows-1251"},
    {u"Windows-1253", u"1253", "windows-1253"},
    {u"Windows-1254", u"1254 latin5 iso88599", "windows-1254"},
    {u"Windows-1255", u"1255", "windows-1255"},
    {u"Windows-1256", u"1256", "windows-1256"},
    {u"Windows-1257", u"1257", "windows-1257"},
    {u"Mac Roman", u"macroman macintosh mac macosroman xmacroman", "macintosh"},
    {u"ISO-8859-2", u"iso88592 latin2", "ISO-8859-2"},
    {u"KOI8-R", u"koi8r", "KOI8-R"},
}};

Encoding codePageOf(QStringView language)
{
    const QString code = language.isEmpty() ? QLocale::languageToCode(QLocale::system().language())
                                            : language.toString();
    return encodingFromName(QString::number(languageData(code)["codePage"].toInt()))
        .value_or(Encoding::Windows1252);
}

/// By a byte-order mark, or an HTML or XML declaration.
std::optional<Encoding> statedEncoding(const QByteArray& bytes)
{
    static const QRegularExpression declaration(
        QStringLiteral("<(?:meta[^<>]*charset|\\?xml[^<>]*encoding)\\s*=\\s*[\"']?([\\w-]+)"),
        QRegularExpression::CaseInsensitiveOption);
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return encodingFromName(QString::fromLatin1(QStringConverter::nameForEncoding(*marked)));
    const std::optional<Encoding> declared = encodingFromName(
        declaration.match(QString::fromLatin1(bytes.left(sniffedLength))).captured(1));
    // A declaration that can be read as single bytes is not in UTF-16, whatever it says.
    return declared == Encoding::Utf16LittleEndian ? std::nullopt : declared;
}

#ifdef Q_OS_WIN
QString fromWindowsCodePage(const QByteArray& bytes, Encoding encoding)
{
    constexpr std::array<UINT, 11> pages{1252, 1250, 1251,  1253,  1254, 1255,
                                         1256, 1257, 10000, 28592, 20866};
    QString text(bytes.size(), Qt::Uninitialized);
    text.resize(MultiByteToWideChar(pages.at(size_t(encoding) - size_t(Encoding::Windows1252)), 0,
                                    bytes.data(), int(bytes.size()),
                                    reinterpret_cast<wchar_t*>(text.data()), int(text.size())));
    return text;
}
#endif

QString textOf(const QByteArray& bytes, Encoding encoding)
{
#ifdef Q_OS_WIN
    // Qt has the code pages only where it is built with ICU.
    if (encoding >= Encoding::Windows1252)
        return fromWindowsCodePage(bytes, encoding);
#endif
    return QStringDecoder(encodingNames.at(size_t(encoding)).standardName,
                          QStringDecoder::Flag::Stateless)(bytes);
}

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

DecodedText decodeAnyText(const QByteArray& bytes, std::optional<Encoding> chosen,
                          QStringView language)
{
    if (const QString advice = binaryKindAdvice(bytes); !advice.isEmpty())
        throw ReadRefused{advice};
    // "UTF-16" alone leaves the byte order to the file's mark.
    const bool isByMark =
        !chosen || (chosen == Encoding::Utf16LittleEndian && bytes.startsWith("\xFE\xFF"));
    const std::optional<Encoding> known = isByMark ? statedEncoding(bytes) : chosen;
    DecodedText decoded{.encoding = known.value_or(Encoding::Utf8)};
    if (!known && !bytes.isValidUtf8()) {
        decoded.encoding = codePageOf(language);
        decoded.notices +=
            Formats::tr("The file is not Unicode, so it was read as %1. If letters look "
                        "wrong, choose another encoding.")
                .arg(encodingName(decoded.encoding));
    }
    if (known == Encoding::Utf8 && !bytes.isValidUtf8())
        decoded.notices += Formats::tr("Some letters of this UTF-8 text are damaged.");
    decoded.text = textOf(bytes, decoded.encoding);
    const bool isUtf16 = decoded.encoding == Encoding::Utf16LittleEndian ||
                         decoded.encoding == Encoding::Utf16BigEndian;
    if (isUtf16 && isDamagedUtf16(bytes, decoded.text))
        throw ReadRefused{Formats::tr("This UTF-16 text is damaged or cut short. Open it in a "
                                      "text editor, check it, and save it as UTF-8.")};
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
