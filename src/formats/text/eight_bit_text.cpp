#include "formats/text/eight_bit_text.h"

#include "formats/messages.h"
#include "formats/text/code_page_judge.h"
#include "formats/text/code_pages.h"

#include <QStringDecoder>

#include <algorithm>

namespace wordhall {
namespace {

/// The length of the multi-byte UTF-8 sequence that `bytes` starts with, or 0.
qsizetype utf8SequenceLength(QByteArrayView bytes)
{
    const auto lead = uchar(bytes[0]);
    const qsizetype length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || bytes.size() < length)
        return 0;
    // Overlong forms, surrogates and codes past U+10FFFF are not UTF-8.
    const auto second = uchar(bytes[1]);
    if ((lead == 0xE0 && second < 0xA0) || (lead == 0xED && second > 0x9F) ||
        (lead == 0xF0 && second < 0x90) || (lead == 0xF4 && second > 0x8F))
        return 0;
    const auto continues = [](char byte) { return (uchar(byte) & 0xC0) == 0x80; };
    return std::all_of(bytes.begin() + 1, bytes.begin() + length, continues) ? length : 0;
}

struct Utf8Evidence {
    qsizetype sequences = 0;
    /// Sequences for Latin letters and punctuation, which Windows-1252 text never forms by chance.
    qsizetype latinSequences = 0;
    qsizetype strayBytes = 0;
};

Utf8Evidence utf8Evidence(QByteArrayView bytes)
{
    Utf8Evidence evidence;
    for (qsizetype at = 0; at < bytes.size(); ++at) {
        const auto lead = uchar(bytes[at]);
        if (lead < 0x80)
            continue;
        const qsizetype length = utf8SequenceLength(bytes.sliced(at));
        if (length == 0) {
            ++evidence.strayBytes;
            continue;
        }
        ++evidence.sequences;
        evidence.latinSequences += lead <= 0xC5 || lead == 0xE2;
        at += length - 1;
    }
    return evidence;
}

// Joined files change encoding between lines. A line that holds both is damaged: its stray bytes
// become replacement characters, so that its word is skipped rather than misspelt.
DecodedText decodeMixedLines(QByteArrayView bytes)
{
    DecodedText decoded;
    decoded.text.reserve(bytes.size());
    const auto isLineEnd = [](char byte) { return byte == '\n' || byte == '\r'; };
    int lineNumber = 1;
    for (const char* at = bytes.begin(); at != bytes.end();) {
        const char* const lineEnd = std::find_if(at, bytes.end(), isLineEnd);
        const QByteArrayView line(at, lineEnd == bytes.end() ? lineEnd : lineEnd + 1);
        at = line.end();

        const Utf8Evidence evidence = utf8Evidence(line);
        const bool isCutShort = line.endsWith('\xC3');
        if (evidence.sequences > 0 || isCutShort)
            decoded.text += QString::fromUtf8(line);
        else
            appendFromCodePage(decoded.text, line, Encoding::Windows1252);
        if (evidence.strayBytes > 0 && decoded.notices.isEmpty()) {
            decoded.notices += lineNotice(
                lineNumber, Formats::tr("The UTF-8 text is damaged or mixed with Windows-1252 "
                                        "here. Check the accented letters."));
        }
        lineNumber += !(line.endsWith('\r') && at != bytes.end() && *at == '\n');
    }
    return decoded;
}

} // namespace

DecodedText decodeEightBitText(QByteArrayView bytes, QStringView language)
{
    QStringDecoder utf8(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    DecodedText decoded;
    decoded.text = utf8.decode(bytes);
    if (!utf8.hasError() && !decoded.text.endsWith(QChar::ReplacementCharacter))
        return decoded;

    const Utf8Evidence evidence = utf8Evidence(bytes);
    if (evidence.strayBytes == 0)
        return decoded;
    decoded.text.clear();
    const Encoding page = likeliestCodePage(bytes, language);
    // In other code pages, common pairs of letters look like UTF-8.
    const bool isMixed = page == Encoding::Windows1252
                             ? evidence.latinSequences > 0
                             : evidence.latinSequences * 2 >= evidence.strayBytes;
    if (isMixed || evidence.sequences > evidence.strayBytes || bytes.startsWith("\xEF\xBB\xBF"))
        return decodeMixedLines(bytes);
    appendFromCodePage(decoded.text, bytes, page);
    decoded.encoding = page;
    decoded.notices += Formats::tr("The file is not Unicode, so it was read as %1. If letters look "
                                   "wrong, choose another encoding.")
                           .arg(encodingName(page));
    return decoded;
}

} // namespace wordhall
