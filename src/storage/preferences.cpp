#include "storage/preferences.h"

#include "storage/release_1.h"
#include "storage/settings_encoding.h"
#include "storage/storage.h"

#include <QFileInfo>

namespace wordhall {
namespace {

bool isPortableSetting(const QString& key)
{
    return key.contains(u'/') && !key.startsWith("local/");
}

StoredFormat settingsFormat()
{
    return {settingsFormatName(), 1, [](const QJsonObject&) { return true; }};
}

} // namespace

Preferences::Preferences(Storage& storage)
    : Store(storage, "preferences", settingsFormat()),
      m_file(storage.settingsFolder() + "/settings.ini", format(), storage, settingsEncoding())
{
}

QJsonObject& Preferences::values() const
{
    if (!m_values) {
        // Reading may raise a notice, and whoever shows it may ask for a setting.
        m_values.emplace();
        m_values = m_file.read();
    }
    return *m_values;
}

QVariant Preferences::value(const QString& key) const
{
    return settingFromJson(values().value(key));
}

void Preferences::store(const QString& key, const QVariant& value)
{
    const QJsonValue json = settingToJson(value);
    values()[key] = json;
    m_file.update([key, json](QJsonObject& settings) { settings[key] = json; });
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

Store::Contents Preferences::contents()
{
    QJsonObject json = m_file.read();
    for (const QString& key : json.keys()) {
        if (!isPortableSetting(key))
            json.remove(key);
    }
    return {json, m_file.readProblem()};
}

void Preferences::merge(const QJsonObject& other)
{
    for (const QString& key : other.keys()) {
        if (isPortableSetting(key) && !values().contains(key))
            store(key, settingFromJson(other[key]));
    }
}

void Preferences::erasePlayer(const Profile& player)
{
    QStringList recent = get(preference::recentPlayers);
    recent.removeIf([&player](const QString& id) { return player.owns(id); });
    set(preference::recentPlayers, recent);
    if (player.owns(get(preference::playerId)))
        set(preference::playerId, {});
    if (player.owns(release1::playerId(get(release1::playerSetting))))
        set(release1::playerSetting, {});
}

} // namespace wordhall
