#pragma once

#include "formats/read_guard.h"

namespace wordhall {

/// Throws for a document, archive or picture, with advice on how to get text from it.
void refuseOtherKinds(const QByteArray& bytes);
void refuseWebPages(const QByteArray& bytes);

ReadRefused archiveAdvice(const QByteArray& bytes);
ReadRefused encryptedDocument();

} // namespace wordhall
