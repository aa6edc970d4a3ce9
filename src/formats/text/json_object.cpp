#include "formats/text/json_object.h"

#include "formats/text_decoder.h"

#include <QJsonDocument>

namespace wordhall {

// Strict UTF-8 comes first, because the decoder would straighten what was typed.
QJsonObject jsonObjectIn(const QByteArray& bytes)
{
    if (const QJsonDocument strict = QJsonDocument::fromJson(bytes); !strict.isNull())
        return strict.object();
    const QByteArray utf8 = decodePlainText(bytes).text.toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (document.isNull() && utf8.trimmed().startsWith('{'))
        throw damagedAt(int(utf8.left(error.offset).count('\n')) + 1, error.errorString());
    return document.object();
}

} // namespace wordhall
