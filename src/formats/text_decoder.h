#pragma once

#include "core/result.h"

#include <QStringList>

#include <optional>

namespace wordhall {

enum class Encoding {
    Utf8,
    Utf16LittleEndian,
    Utf16BigEndian,
    Windows1252,
    Windows1250,
    Windows1251,
    Windows1253,
    Windows1254,
    Windows1255,
    Windows1256,
    Windows1257,
    MacRoman,
    Iso8859_2,
    Koi8R,
};
constexpr int encodingCount = int(Encoding::Koi8R) + 1;

QString encodingName(Encoding encoding);
/// Takes the usual spellings, such as "Windows-1251", "cp1251", "utf8" and "latin1".
std::optional<Encoding> encodingFromName(QStringView name);

struct DecodedText {
    /// Composed accents, LF line ends, plain spaces and apostrophes, no byte-order mark.
    QString text;
    Encoding encoding = Encoding::Utf8;
    QStringList notices;
};

/// The whole file, or a quick refusal if it is unreadable or holds more than `limit` bytes.
Result<QByteArray> readFileBytes(const QString& path, qint64 limit);

/// The one decoder behind every reader. `fileName` is only for messages.
Result<DecodedText> decodeText(const QByteArray& bytes, const QString& fileName);

/// The same, but it also takes HTML, and throws ReadRefused. The encoding is the chosen one, else
/// the one that the file states, else UTF-8. What is not UTF-8 is in the Windows code page of
/// `language`, or without one of the computer's.
DecodedText decodeAnyText(const QByteArray& bytes, std::optional<Encoding> chosen,
                          QStringView language);

} // namespace wordhall
