#pragma once

#include "formats/read_guard.h"

#include <QJsonObject>

namespace wordhall {

/// "UTF-8", "Windows-1252" and so on.
QStringList encodingNames();
/// One of those, for the usual spellings such as "cp1251", "utf8" and "latin1". Else empty.
QString encodingFromName(QStringView name);

struct DecodedText {
    /// Composed accents, LF line ends, plain spaces and apostrophes, no byte-order mark.
    QString text;
    QString encoding;
    QStringList notices;
};

/// The one decoder behind every reader. The encoding is the chosen one, else the one that the file
/// states, else UTF-8. What is not UTF-8 is in the Windows code page of `language`, or without one
/// of the computer's. Throws ReadRefused.
DecodedText decodeAnyText(const QByteArray& bytes, const QString& chosen, QStringView language);
/// For any file but a word list, which alone may be a web page.
DecodedText decodePlainText(const QByteArray& bytes);
Result<DecodedText> decodeText(const QByteArray& bytes, const QString& fileName);

/// A JSON file that Wordhall wrote, even if an editor has saved it in another encoding since.
/// Text that does not begin as an object gives an empty one. Throws ReadRefused.
QJsonObject jsonObjectIn(const QByteArray& bytes);

} // namespace wordhall
