#pragma once

#include "formats/text_decoder.h"

namespace wordhall {

/// For an encoding with one byte for each character. An unassigned byte gives U+FFFD.
QChar fromCodePage(char byte, Encoding page);
void appendFromCodePage(QString& text, QByteArrayView bytes, Encoding page);

} // namespace wordhall
