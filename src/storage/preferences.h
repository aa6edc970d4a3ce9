#pragma once

#include <QJsonObject>
#include <QSettings>

namespace wordhall {

template <typename T>
struct Preference {
    const char* key;
    T fallback;
};

/// Keys under "local/" describe this computer, and stay out of backups.
namespace preference {

inline const Preference<bool> familyFilter{"words/familyFilter", true};
inline const Preference<bool> strictSpelling{"words/strictSpelling", false};
/// Empty to follow the interface language.
inline const Preference<QString> wordLanguage{"words/language", {}};
inline const Preference<QString> player{"play/player", {}};
inline const Preference<QStringList> helpSeen{"play/helpSeen", {}};
inline const Preference<QString> theme{"look/theme", QStringLiteral("system")};
inline const Preference<QString> picture{"look/picture", QStringLiteral("balloons")};
inline const Preference<QString> keyboard{"look/keyboard", QStringLiteral("alphabetical")};
inline const Preference<bool> animations{"look/animations", true};
/// Empty to follow the system.
inline const Preference<QString> interfaceLanguage{"look/language", {}};
inline const Preference<QByteArray> windowGeometry{"local/windowGeometry", {}};
inline const Preference<QStringList> recentFiles{"local/recentFiles", {}};
inline const Preference<QString> transcriptFile{"local/transcriptFile", {}};

} // namespace preference

/// The one place that touches QSettings.
class Preferences : public QObject {
    Q_OBJECT

public:
    explicit Preferences(const QString& path);

    template <typename T>
    T get(const Preference<T>& preference) const
    {
        return m_settings.value(preference.key, preference.fallback).template value<T>();
    }

    template <typename T>
    void set(const Preference<T>& preference, const std::type_identity_t<T>& value)
    {
        if (get(preference) != value)
            store(QString::fromLatin1(preference.key), value);
    }

    void addRecentFile(const QString& path);

    QJsonObject toJson() const;
    /// Takes the settings that have not been chosen on this computer.
    void merge(const QJsonObject& other);

signals:
    void changed(const QString& key);

private:
    void store(const QString& key, const QVariant& value);

    QSettings m_settings;
};

} // namespace wordhall
