#include "storage/stores/preferences.h"

#include "storage/files/settings_encoding.h"
#include "storage/migrations/release_1.h"
#include "storage/storage.h"

#include <QDir>
#include <QFileInfo>

namespace wordhall {
namespace {

QString settingsPath(const QString& folder)
{
    return folder + "/settings.ini";
}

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
      m_file(settingsPath(storage.settingsFolder()), format(), storage, settingsEncoding())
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

void Preferences::moveFrom(const QString& folder)
{
    const QString path = settingsPath(folder);
    // Redirected folders may be one and the same.
    if (!QFile::exists(path) || QDir(folder) == QDir(storage().settingsFolder()))
        return;
    StoredFile file(path, format(), storage(), settingsEncoding());
    const QJsonObject former = file.read();
    if (file.readProblem())
        return;
    m_file.update([former](QJsonObject& settings) {
        for (const QString& key : former.keys()) {
            if (!settings.contains(key))
                settings[key] = former[key];
        }
    });
    m_values.reset();
    if (m_file.flush()) {
        QFile::remove(path + ".bak");
        QFile::remove(path);
    }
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
