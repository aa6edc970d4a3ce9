#pragma once

#include "formats/text_decoder.h"

namespace wordhall {

/// As decodeText(), but it also takes HTML, and throws ReadRefused. `encoding` overrides what the
/// bytes suggest, and `language` chooses among the code pages.
DecodedText decodeAnyText(const QByteArray& bytes, std::optional<Encoding> encoding,
                          QStringView language);

} // namespace wordhall
