#include "storage/files/settings_encoding.h"

#include <QFile>
#include <QSettings>
#include <QTemporaryDir>
#include <QTemporaryFile>

#include <algorithm>

namespace wordhall {
namespace {

bool looksLikeIni(const QByteArray& bytes)
{
    const QList<QByteArray> lines = bytes.split('\n');
    const auto isIniLine = [](const QByteArray& untrimmed) {
        const QByteArray line = untrimmed.trimmed();
        return line.isEmpty() || line.startsWith(';') || line.indexOf('=') > 0 ||
               (line.contains('[') && line.endsWith(']'));
    };
    return bytes.contains('=') && !bytes.contains('\0') &&
           std::all_of(lines.begin(), lines.end(), isIniLine);
}

QJsonObject decodeSettings(const QByteArray& bytes, const QString& path)
{
    if (!looksLikeIni(bytes))
        return {};
    // QSettings remembers a path's contents for as long as its size and time stay the same, which
    // they can across two quick changes. A copy under a new name is always read afresh.
    QTemporaryFile copy;
    const bool isCopied = copy.open() && copy.write(bytes) == bytes.size() && copy.flush();
    const QSettings settings(isCopied ? copy.fileName() : path, QSettings::IniFormat);
    QJsonObject json;
    for (const QString& key : settings.allKeys())
        json[key] = settingToJson(settings.value(key));
    json["format"] = settingsFormatName();
    // A file that an administrator wrote may give no version.
    json["version"] = std::max(1, settings.value("version").toInt());
    return json;
}

std::optional<QByteArray> encodeSettings(const QJsonObject& json, const QString& path)
{
    const QTemporaryDir folder(path + ".draft-XXXXXX");
    if (!folder.isValid())
        return std::nullopt;
    QSettings settings(folder.filePath("settings.ini"), QSettings::IniFormat);
    for (const QString& key : json.keys()) {
        if (key != u"format")
            settings.setValue(key, settingFromJson(json[key]));
    }
    settings.sync();
    QFile file(settings.fileName());
    if (settings.status() != QSettings::NoError || !file.open(QIODevice::ReadOnly) ||
        file.size() == 0)
        return std::nullopt;
    return file.readAll();
}

} // namespace

StoredEncoding settingsEncoding()
{
    return {decodeSettings, encodeSettings};
}

QString settingsFormatName()
{
    return QStringLiteral("wordhall-settings");
}

QJsonValue settingToJson(const QVariant& value)
{
    if (value.typeId() == QMetaType::QByteArray)
        return QJsonObject{{"bytes", QString::fromLatin1(value.toByteArray().toBase64())}};
    return QJsonValue::fromVariant(value);
}

QVariant settingFromJson(const QJsonValue& json)
{
    if (json.isObject())
        return QByteArray::fromBase64(json["bytes"].toString().toLatin1());
    if (json.isArray())
        return json.toVariant().toStringList();
    return json.isNull() ? QVariant() : json.toVariant();
}

} // namespace wordhall
