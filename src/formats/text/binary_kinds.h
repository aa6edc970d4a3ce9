#pragma once

#include <QByteArray>
#include <QString>

namespace wordhall {

/// For a document, archive or picture: what it is and how to get text from it. Otherwise empty.
QString binaryKindAdvice(const QByteArray& bytes);

/// The same for HTML, which only word lists can be read from.
QString webPageAdvice(const QByteArray& bytes);

QString encryptedAdvice();

/// The advice for a file that is not text and of no known kind.
QString unknownBinaryAdvice();

} // namespace wordhall
