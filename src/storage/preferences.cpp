#include "storage/preferences.h"

#include "storage/settings_file.h"

#include <QFileInfo>
#include <QTemporaryFile>

namespace wordhall {
namespace {

bool isPortableSetting(const QString& key)
{
    return key.startsWith("words/") || key.startsWith("play/") || key.startsWith("look/");
}

// A newer version's settings are used through a copy, which lasts as long as its owner.
QString changeableSettingsPath(const QString& path, QObject* owner)
{
    if (!isNewerSettingsFile(path))
        return path;
    QFile original(path);
    auto* copy = new QTemporaryFile(owner);
    if (copy->open() && original.open(QIODevice::ReadOnly))
        copy->write(original.readAll());
    const QString copyPath = copy->fileName();
    copy->close();
    return copyPath;
}

} // namespace

Preferences::Preferences(const QString& path)
    : m_settings(changeableSettingsPath(path, this), QSettings::IniFormat)
{
}

void Preferences::store(const QString& key, const QVariant& value)
{
    if (!m_settings.contains("version"))
        m_settings.setValue("version", settingsVersion);
    m_settings.setValue(key, value);
    m_settings.sync();
    emit changed(key);
}

void Preferences::addRecentFile(const QString& path)
{
    constexpr int recentCount = 8;
    QStringList files = get(preference::recentFiles);
    files.prepend(QFileInfo(path).absoluteFilePath());
    files.removeDuplicates();
    set(preference::recentFiles, files.mid(0, recentCount));
}

QJsonObject Preferences::toJson() const
{
    QJsonObject json;
    for (const QString& key : m_settings.allKeys()) {
        if (isPortableSetting(key))
            json[key] = QJsonValue::fromVariant(m_settings.value(key));
    }
    return json;
}

void Preferences::merge(const QJsonObject& other)
{
    for (const QString& key : other.keys()) {
        const QVariant value = other[key].toVariant();
        if (isPortableSetting(key) && !m_settings.contains(key))
            store(key, other[key].isArray() ? QVariant(value.toStringList()) : value);
    }
}

} // namespace wordhall
