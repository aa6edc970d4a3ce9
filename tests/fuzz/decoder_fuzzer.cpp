#include "formats/text_decoder.h"
#include "fuzz_checks.h"

using namespace wordhall;
using namespace wordhall::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    const Result<DecodedText> decoded = decodeText(inputBytes(data, size), fileName);
    if (!decoded) {
        checkProblem(decoded.problem());
        return 0;
    }
    const QString& text = decoded->text;
    FUZZ_CHECK(text.isValidUtf16());
    for (const QChar unwanted : QStringView(u"\r\u00A0\u2019\uFEFF"))
        FUZZ_CHECK(!text.contains(unwanted));
    FUZZ_CHECK(!text.contains(QChar()));
    const bool mayDeclareEncoding = inputBytes(data, size).contains('<');
    FUZZ_CHECK(decoded->encoding != u"Windows-1252" || mayDeclareEncoding ||
               !decoded->notices.isEmpty());
    // Bytes that were lost must never go unmentioned.
    if (decoded->encoding == u"UTF-8" && text.contains(QChar::ReplacementCharacter))
        FUZZ_CHECK(!decoded->notices.isEmpty() || inputBytes(data, size).contains("\xEF\xBF\xBD"));
    return 0;
}
