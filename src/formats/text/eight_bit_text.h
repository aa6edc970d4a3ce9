#pragma once

#include "formats/text_decoder.h"

namespace wordhall {

/// Decodes UTF-8, Windows-1252 or a mixture of both, with a notice unless it is plain UTF-8.
/// The text is not normalised yet.
DecodedText decodeEightBitText(QByteArrayView bytes);

} // namespace wordhall
