#include "formats/text/binary_kinds.h"

#include <QStringEncoder>

#include <algorithm>

namespace wordhall {
namespace {

ReadRefused documentAdvice(const char* kind)
{
    return {
        Formats::tr("This is a document in %1 format, not a text file. Open it, choose Save As, "
                    "and pick plain text (.txt).")
            .arg(kind)};
}

ReadRefused spreadsheetAdvice(const char* kind)
{
    return {Formats::tr("This is a spreadsheet in %1 format, not a text file. Open it, choose Save "
                        "As, and pick CSV (.csv).")
                .arg(kind)};
}

ReadRefused oldOfficeAdvice(const QByteArray& bytes)
{
    const auto holds = [&bytes](QStringView name) {
        return bytes.contains(QByteArray(QStringEncoder(QStringEncoder::Utf16LE)(name)));
    };
    if (holds(u"EncryptedPackage"))
        return encryptedDocument();
    const bool isWorkbook = holds(u"Workbook") && !holds(u"WordDoc");
    return {Formats::tr("This file is in the old %1 format (%2). Open it, choose Save As, and pick "
                        "%3 or plain text.")
                .arg(isWorkbook ? "Excel" : "Word", isWorkbook ? ".xls" : ".doc",
                     isWorkbook ? ".xlsx" : ".docx")};
}

bool startsWithAny(const QByteArray& bytes, std::initializer_list<QByteArrayView> signatures)
{
    return std::ranges::any_of(signatures,
                               [&bytes](QByteArrayView each) { return bytes.startsWith(each); });
}

QByteArray startInSmallLetters(const QByteArray& bytes)
{
    return bytes.mid(bytes.startsWith("\xEF\xBB\xBF") ? 3 : 0, 1000).trimmed().toLower();
}

} // namespace

// Office files are ZIP archives, in which the names of the members stay readable.
ReadRefused archiveAdvice(const QByteArray& bytes)
{
    if (bytes.contains("word/document") || bytes.contains("opendocument.text"))
        return documentAdvice(bytes.contains("word/document") ? "Word" : "OpenDocument");
    if (bytes.contains("xl/workbook") || bytes.contains("opendocument.spreadsheet"))
        return spreadsheetAdvice(bytes.contains("xl/workbook") ? "Excel" : "OpenDocument");
    if (bytes.contains("Index/Document.iwa"))
        return {Formats::tr("This is a Numbers or Pages file. In that program, choose File, Export "
                            "To, and then Excel or Word.")};
    if (bytes.contains("collection.anki2"))
        return {Formats::tr("This is an Anki deck. In Anki, choose Export and then Notes in Plain "
                            "Text.")};
    return {Formats::tr("This is a compressed archive. Unpack it and open the text file inside.")};
}

void refuseOtherKinds(const QByteArray& bytes)
{
    const QByteArray start = startInSmallLetters(bytes);
    if (startsWithAny(bytes, {"PK\x03\x04", "PK\x05\x06", "\x1F\x8B", "\xFD\x37zXZ", "7z\xBC\xAF",
                              "Rar!\x1A", "BZh91AY"}))
        throw archiveAdvice(bytes);
    if (bytes.startsWith("\xD0\xCF\x11\xE0"))
        throw oldOfficeAdvice(bytes);
    if (startsWithAny(bytes, {"\x89PNG", "\xFF\xD8\xFF", "GIF87a", "GIF89a"}))
        throw ReadRefused{
            Formats::tr("This is a picture, not a text file. Type its words into a text file.")};
    if (QStringConverter::encodingForData(bytes) > QStringConverter::Utf32)
        throw ReadRefused{Formats::tr("This text is in UTF-32. Save it again as UTF-8.")};
    if (start.startsWith("%pdf-"))
        throw ReadRefused{
            Formats::tr("This is a PDF document, not a text file. Copy its words into a text "
                        "editor and save them as plain text (.txt).")};
    if (start.startsWith("<?xml") && start.contains("<office:document"))
        throw ReadRefused{
            Formats::tr("This is a flat OpenDocument file. Open it in LibreOffice and save it "
                        "as .ods or .odt.")};
    if (start.startsWith("{\\rtf"))
        throw documentAdvice("RTF");
}

void refuseWebPages(const QByteArray& bytes)
{
    if (startsWithAny(startInSmallLetters(bytes), {"<!doctype html", "<html"}))
        throw documentAdvice("HTML");
}

ReadRefused encryptedDocument()
{
    return {Formats::tr("The file is encrypted. Open it with its password and save a copy without "
                        "one.")};
}

} // namespace wordhall
