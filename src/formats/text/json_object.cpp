#include "formats/text/json_object.h"

#include "formats/messages.h"
#include "formats/text_decoder.h"

#include <QJsonDocument>

namespace wordhall {

// Strict UTF-8 comes first, because the decoder would straighten what was typed.
Result<QJsonObject> parseJsonObject(const QByteArray& bytes, const QString& fileName)
{
    QJsonParseError error;
    QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error == QJsonParseError::NoError)
        return document.object();
    const Result<DecodedText> decoded = decodeText(bytes, fileName);
    if (!decoded)
        return decoded.problem();
    const QByteArray utf8 = decoded->text.toUtf8();
    document = QJsonDocument::fromJson(utf8, &error);
    if (error.error == QJsonParseError::NoError || !utf8.trimmed().startsWith('{'))
        return document.object();
    return Problem{fileName, int(utf8.left(error.offset).count('\n')) + 1,
                   Formats::tr("The file is damaged or cut short (%1).").arg(error.errorString())};
}

} // namespace wordhall
