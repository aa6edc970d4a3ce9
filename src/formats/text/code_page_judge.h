#pragma once

#include "formats/text_decoder.h"

namespace wordhall {

/// The code page in which the bytes make the most plausible words. If `language` is a known one,
/// only the pages that it is written in are tried.
Encoding likeliestCodePage(QByteArrayView bytes, QStringView language);

} // namespace wordhall
