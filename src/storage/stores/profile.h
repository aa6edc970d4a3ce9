#pragma once

#include <QJsonObject>
#include <QStringList>

namespace wordhall {

/// A setting that each player has for themselves.
template <typename T>
struct PlayerSetting {
    const char* key;
    T fallback;
};

/// A player. Everything stored belongs to the id; the name is only a label, and may be shared.
struct Profile {
    static constexpr int colourCount = 8;

    QString id;
    /// Empty for whoever plays without having given a name.
    QString name;
    /// The colour of the avatar's tile.
    int colour = 0;
    /// Ids under which this player's data may also lie, after a merge or a restore.
    QStringList formerIds;
    QJsonObject settings;

    bool operator==(const Profile&) const = default;

    /// The name, or "Player" in the interface language.
    QString label() const;
    QStringList allIds() const { return QStringList{id} + formerIds; }
    bool owns(const QString& other) const { return other == id || formerIds.contains(other); }

    template <typename T>
    T get(const PlayerSetting<T>& setting) const
    {
        const QJsonValue value = settings[QLatin1String(setting.key)];
        return value.isUndefined() ? setting.fallback : value.toVariant().template value<T>();
    }

    /// A typed name as it is stored. "Player", in any interface language, is no name.
    static QString cleanName(const QString& typed);

    QJsonObject toJson() const;
    static Profile fromJson(const QJsonValue& json);
};

} // namespace wordhall
