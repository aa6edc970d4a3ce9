#include "formats/text/binary_kinds.h"

#include "formats/messages.h"

#include <algorithm>
#include <string_view>

namespace wordhall {
namespace {

using namespace std::string_view_literals;

std::string_view byteView(const QByteArray& bytes)
{
    return {bytes.constData(), size_t(bytes.size())};
}

bool startsWithAny(const QByteArray& bytes, std::initializer_list<std::string_view> signatures)
{
    return std::any_of(signatures.begin(), signatures.end(), [&](std::string_view signature) {
        return byteView(bytes).starts_with(signature);
    });
}

bool holdsBytes(const QByteArray& bytes, std::string_view wanted)
{
    return byteView(bytes).find(wanted) != std::string_view::npos;
}

QString documentAdvice(const char* kind)
{
    return Formats::tr("This is a document in %1 format, not a text file. Open it, choose Save As, "
                       "and pick plain text (.txt).")
        .arg(QLatin1String(kind));
}

QString spreadsheetAdvice(const char* kind)
{
    return Formats::tr("This is a spreadsheet in %1 format, not a text file. Open it, choose Save "
                       "As, and pick CSV (.csv).")
        .arg(QLatin1String(kind));
}

QString archiveAdvice()
{
    return Formats::tr("This is a compressed archive. Unpack it and open the text file inside.");
}

// Office files are ZIP archives, in which the names of the members stay readable.
QString zipAdvice(const QByteArray& bytes)
{
    if (holdsBytes(bytes, "word/document"))
        return documentAdvice("Word");
    if (holdsBytes(bytes, "xl/workbook"))
        return spreadsheetAdvice("Excel");
    if (holdsBytes(bytes, "opendocument.spreadsheet"))
        return spreadsheetAdvice("OpenDocument");
    if (holdsBytes(bytes, "opendocument.text"))
        return documentAdvice("OpenDocument");
    if (holdsBytes(bytes, "Index/Document.iwa"))
        return Formats::tr("This is a Numbers or Pages file. In that program, choose File, Export "
                           "To, and then Excel or Word.");
    if (holdsBytes(bytes, "collection.anki2"))
        return Formats::tr("This is an Anki deck. In Anki, choose Export and then Notes in Plain "
                           "Text.");
    return archiveAdvice();
}

QString oldOfficeAdvice(const QByteArray& bytes)
{
    if (holdsBytes(bytes, "E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e\0"sv))
        return encryptedAdvice();
    const bool isWorkbook = holdsBytes(bytes, "W\0o\0r\0k\0b\0o\0o\0k\0"sv) &&
                            !holdsBytes(bytes, "W\0o\0r\0d\0D\0o\0c\0"sv);
    return Formats::tr("This file is in the old %1 format (%2). Open it, choose Save As, and pick "
                       "%3 or plain text.")
        .arg(isWorkbook ? "Excel" : "Word", isWorkbook ? ".xls" : ".doc",
             isWorkbook ? ".xlsx" : ".docx");
}

QByteArray startInSmallLetters(const QByteArray& bytes)
{
    return bytes.mid(bytes.startsWith("\xEF\xBB\xBF") ? 3 : 0, 256).trimmed().toLower();
}

} // namespace

QString binaryKindAdvice(const QByteArray& bytes)
{
    if (startsWithAny(bytes, {"PK\x03\x04", "PK\x05\x06"}))
        return zipAdvice(bytes);
    if (startsWithAny(bytes, {"\xD0\xCF\x11\xE0"}))
        return oldOfficeAdvice(bytes);
    if (startsWithAny(bytes, {"\x1F\x8B", "\xFD\x37zXZ", "7z\xBC\xAF", "Rar!\x1A", "BZh91AY"}))
        return archiveAdvice();
    if (startsWithAny(bytes, {"\x89PNG", "\xFF\xD8\xFF", "GIF87a", "GIF89a"}))
        return Formats::tr("This is a picture, not a text file. Type its words into a text file.");
    if (startsWithAny(bytes, {"\xFF\xFE\0\0"sv, "\0\0\xFE\xFF"sv}))
        return Formats::tr("This text is in UTF-32. Save it again as UTF-8.");

    const QByteArray start = startInSmallLetters(bytes);
    if (start.startsWith("%pdf-"))
        return Formats::tr("This is a PDF document, not a text file. Copy its words into a text "
                           "editor and save them as plain text (.txt).");
    if (start.startsWith("<?xml") && bytes.left(1000).contains("<office:document"))
        return Formats::tr("This is a flat OpenDocument file. Open it in LibreOffice and save it "
                           "as .ods or .odt.");
    if (start.startsWith("{\\rtf"))
        return documentAdvice("RTF");
    return {};
}

QString webPageAdvice(const QByteArray& bytes)
{
    const bool isHtml = startsWithAny(startInSmallLetters(bytes), {"<!doctype html", "<html"});
    return isHtml ? documentAdvice("HTML") : QString();
}

QString encryptedAdvice()
{
    return Formats::tr("The file is encrypted. Open it with its password and save a copy without "
                       "one.");
}

QString unknownBinaryAdvice()
{
    return Formats::tr("This is a binary file, not a text file. Open it in the program that made "
                       "it and save it as plain text (.txt).");
}

} // namespace wordhall
