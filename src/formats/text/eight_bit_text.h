#pragma once

#include "formats/text_decoder.h"

namespace wordhall {

/// Decodes UTF-8, a code page or a mixture of UTF-8 and Windows-1252, with a notice unless it is
/// plain UTF-8. The text is not normalised yet.
DecodedText decodeEightBitText(QByteArrayView bytes, QStringView language);

} // namespace wordhall
