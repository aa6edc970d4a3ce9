#include "formats/text_decoder.h"

#include "core/language_data.h"
#include "formats/text/binary_kinds.h"
#include "formats/text/text_normalizer.h"
#include "formats/text/text_scan.h"

#include <QJsonDocument>
#include <QLocale>
#include <QStringDecoder>

#include <algorithm>
#include <array>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace wordhall {
namespace {

constexpr qsizetype sniffedLength = 4096;

struct Encoding {
    const char* name;
    /// Windows' number for it.
    int codePage = 0;
    /// Further names, without their punctuation.
    QStringView spellings;
};

constexpr std::array<Encoding, 14> encodings{{
    {"UTF-8", 0, u"utf8 utf8sig"},
    {"UTF-16LE", 0, u"utf16le utf16"},
    {"UTF-16BE", 0, u"utf16be"},
    {"Windows-1252", 1252, u"latin1 iso88591 iso885915 ansi"},
    {"Windows-1250", 1250},
    {"Windows-1251", 1251},
    {"Windows-1253", 1253},
    {"Windows-1254", 1254, u"latin5 iso88599"},
    {"Windows-1255", 1255},
    {"Windows-1256", 1256},
    {"Windows-1257", 1257},
    {"Mac Roman", 10000, u"macroman macintosh mac macosroman xmacroman"},
    {"ISO-8859-2", 28592, u"iso88592 latin2"},
    {"KOI8-R", 20866, u"koi8r"},
}};

QString codePageOf(QStringView language)
{
    const QString code = language.isEmpty() ? QLocale::languageToCode(QLocale::system().language())
                                            : language.toString();
    return encodingFromName(QString::number(languageData(code)["codePage"].toInt(1252)));
}

/// By a byte-order mark, or an HTML or XML declaration.
QString statedEncoding(const QByteArray& bytes)
{
    static const QRegularExpression declaration(
        QStringLiteral("<(?:meta[^<>]*charset|\\?xml[^<>]*encoding)\\s*=\\s*[\"']?([\\w-]+)"),
        QRegularExpression::CaseInsensitiveOption);
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return QStringConverter::nameForEncoding(*marked);
    const QString declared = encodingFromName(
        declaration.match(QString::fromLatin1(bytes.left(sniffedLength))).captured(1));
    // A declaration that can be read as single bytes is not in UTF-16, whatever it says.
    return declared.startsWith(u"UTF-16") ? QString() : declared;
}

QString textOf(const QByteArray& bytes, const QString& encoding)
{
#ifdef Q_OS_WIN
    // Qt has the code pages only where it is built with ICU.
    if (const int page = encodings.at(encodingNames().indexOf(encoding)).codePage) {
        QString text(bytes.size(), Qt::Uninitialized);
        return text.first(MultiByteToWideChar(page, 0, bytes.data(), int(bytes.size()),
                                              reinterpret_cast<wchar_t*>(text.data()),
                                              int(text.size())));
    }
#endif
    return QStringDecoder(qPrintable(encoding), QStringDecoder::Flag::Stateless)(bytes);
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
        std::ranges::count_if(sample, [](QChar unit) { return unit < u' ' && !unit.isSpace(); });
    return text.contains(QChar()) || (controls > 2 && controls * 20 > sample.size());
}

} // namespace

QStringList encodingNames()
{
    QStringList names;
    for (const Encoding& each : encodings)
        names += each.name;
    return names;
}

QString encodingFromName(QStringView name)
{
    static const QRegularExpression needless(QStringLiteral("^\\W*(?:windows|win|cp)|[\\W_]"));
    const QString bare = name.toString().toLower().remove(needless);
    for (const Encoding& each : encodings) {
        if (isKeyword(bare, each.spellings) || (each.codePage > 0 && bare.toInt() == each.codePage))
            return each.name;
    }
    return {};
}

DecodedText decodeAnyText(const QByteArray& bytes, const QString& chosen, QStringView language)
{
    refuseOtherKinds(bytes);
    // "UTF-16" alone leaves the byte order to the file's mark.
    const bool isByMark =
        chosen.isEmpty() || (chosen == u"UTF-16LE" && bytes.startsWith("\xFE\xFF"));
    const QString known = isByMark ? statedEncoding(bytes) : chosen;
    DecodedText decoded{.encoding = known.isEmpty() ? "UTF-8" : known};
    if (known.isEmpty() && !bytes.isValidUtf8()) {
        decoded.encoding = codePageOf(language);
        decoded.notices +=
            Formats::tr("The file is not Unicode, so it was read as %1. If letters look "
                        "wrong, choose another encoding.")
                .arg(decoded.encoding);
    }
    if (known == u"UTF-8" && !bytes.isValidUtf8())
        decoded.notices += Formats::tr("Some letters of this UTF-8 text are damaged.");
    QString text = textOf(bytes, decoded.encoding);
    if (known.startsWith(u"UTF-16") && isDamagedUtf16(bytes, text))
        throw ReadRefused{Formats::tr("This UTF-16 text is damaged or cut short. Open it in a "
                                      "text editor, check it, and save it as UTF-8.")};
    // Old programs end a file with Ctrl-Z, or fill it up with zeros.
    const qsizetype padding =
        text.size() - withoutTrailing(text, QStringView(u"\x1A\0\r\n", 4)).size();
    text.chop(padding - firstOf(QStringView(text).last(padding), QStringView(u"\x1A\0", 2)));
    if (looksBinary(text))
        throw ReadRefused{
            Formats::tr("This is a binary file, not a text file. Open it in the program that made "
                        "it and save it as plain text (.txt).")};
    decoded.text = normalizedText(std::move(text));
    return decoded;
}

DecodedText decodePlainText(const QByteArray& bytes)
{
    refuseWebPages(bytes);
    return decodeAnyText(bytes, {}, {});
}

Result<DecodedText> decodeText(const QByteArray& bytes, const QString& fileName)
{
    return guardedRead(fileName, [&bytes] { return decodePlainText(bytes); });
}

// Strict UTF-8 comes first, because the decoder would straighten what was typed.
QJsonObject jsonObjectIn(const QByteArray& bytes)
{
    if (const QJsonDocument strict = QJsonDocument::fromJson(bytes); !strict.isNull())
        return strict.object();
    const QByteArray utf8 = decodePlainText(bytes).text.toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (document.isNull() && utf8.trimmed().startsWith('{'))
        throw damagedAt(int(utf8.left(error.offset).count('\n')) + 1, error.errorString());
    return document.object();
}

} // namespace wordhall
