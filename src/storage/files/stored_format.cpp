#include "storage/files/stored_format.h"

#include <QJsonDocument>

namespace wordhall {

StoredFormat::Verdict StoredFormat::upgrade(QJsonObject& json) const
{
    const double found = json.value("version").toDouble();
    if (found > version)
        return Verdict::Newer;
    if (json.value("format") != name || found < 1)
        return Verdict::Damaged;
    for (int from = int(found); from < version && migrate; ++from)
        migrate(json, from);
    json["version"] = version;
    return isSound(json) ? Verdict::Sound : Verdict::Damaged;
}

QJsonObject StoredFormat::stamped(QJsonObject json) const
{
    json["format"] = name;
    json["version"] = version;
    return json;
}

StoredEncoding StoredEncoding::json()
{
    return {[](const QByteArray& bytes, const QString&) {
                return QJsonDocument::fromJson(bytes).object();
            },
            [](const QJsonObject& json, const QString&) -> std::optional<QByteArray> {
                return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
            }};
}

} // namespace wordhall
