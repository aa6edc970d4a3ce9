#pragma once

#include "storage/store.h"

#include <QObject>
#include <QVariant>

namespace wordhall {

template <typename T>
struct Preference {
    const char* key;
    T fallback;
};

/// Keys under "local/" describe this computer, and stay out of backups.
namespace preference {

inline const Preference<bool> familyFilter{"words/familyFilter", true};
/// Words of the user's own lists that the family filter lets through.
inline const Preference<QStringList> keptWords{"words/keptWords", {}};
inline const Preference<bool> strictSpelling{"words/strictSpelling", false};
/// Empty to follow the interface language.
inline const Preference<QString> wordLanguage{"words/language", {}};
inline const Preference<QString> playerId{"play/playerId", {}};
inline const Preference<QStringList> helpSeen{"play/helpSeen", {}};
inline const Preference<QString> theme{"look/theme", QStringLiteral("system")};
inline const Preference<QString> picture{"look/picture", QStringLiteral("balloons")};
/// Empty to suit the player.
inline const Preference<QString> keyboard{"look/keyboard", {}};
inline const Preference<bool> animations{"look/animations", true};
/// Empty to follow the system.
inline const Preference<QString> interfaceLanguage{"look/language", {}};
inline const Preference<QByteArray> windowGeometry{"local/windowGeometry", {}};
inline const Preference<QStringList> recentPlayers{"local/recentPlayers", {}};
inline const Preference<QStringList> recentFiles{"local/recentFiles", {}};
inline const Preference<QString> transcriptFile{"local/transcriptFile", {}};

} // namespace preference

/// The settings. They are read once, so that two windows can each have a player of their own.
class Preferences : public QObject, public Store {
    Q_OBJECT

public:
    explicit Preferences(Storage& storage);

    template <typename T>
    T get(const Preference<T>& preference) const
    {
        const QVariant stored = value(QLatin1String(preference.key));
        return stored.isValid() ? stored.template value<T>() : preference.fallback;
    }

    template <typename T>
    void set(const Preference<T>& preference, const std::type_identity_t<T>& value)
    {
        if (get(preference) != value)
            store(QLatin1String(preference.key), value);
    }

    /// Those that another writer has added since they were read.
    void takeInNewSettings() { merge(m_file.read()); }
    void addRecentFile(const QString& path);
    /// Takes the settings in `folder` that have not been chosen here, and then deletes them there.
    void moveFrom(const QString& folder);

    Contents contents() override;
    /// Takes the settings that have not been chosen on this computer.
    void merge(const QJsonObject& other) override;
    bool flush() override { return m_file.flush(); }
    void erasePlayer(const Profile& player) override;

signals:
    void changed(const QString& key);

private:
    QJsonObject& values() const;
    QVariant value(const QString& key) const;
    void store(const QString& key, const QVariant& value);

    mutable StoredFile m_file;
    mutable std::optional<QJsonObject> m_values;
};

} // namespace wordhall
