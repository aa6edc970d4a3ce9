#include "storage/preferences.h"

#include <QFileInfo>

namespace wordhall {
namespace {

bool isPortableSetting(const QString& key)
{
    return key.startsWith("words/") || key.startsWith("play/") || key.startsWith("look/");
}

} // namespace

Preferences::Preferences(const QString& path) : m_settings(path, QSettings::IniFormat) {}

void Preferences::store(const QString& key, const QVariant& value)
{
    if (!m_settings.contains("version"))
        m_settings.setValue("version", 1);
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
