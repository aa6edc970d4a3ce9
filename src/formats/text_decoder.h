#pragma once

#include "core/result.h"

#include <QStringList>

namespace wordhall {

enum class Encoding { Utf8, Utf16LittleEndian, Utf16BigEndian, Windows1252 };

QString encodingName(Encoding encoding);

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

} // namespace wordhall
