#pragma once

#include "storage/store.h"
#include "storage/stores/profile.h"

#include <QSet>

namespace wordhall {

namespace player_setting {
/// The id of the pack that is pinned on Home as This week.
inline const PlayerSetting<QString> thisWeek{"thisWeek", {}};
} // namespace player_setting

/// The ids of the players who were removed. They are kept as hashes, which name nobody.
struct RemovedPlayers {
    QSet<QString> hashes;

    bool isEmpty() const { return hashes.isEmpty(); }
    bool contains(const QString& id) const { return !isEmpty() && hashes.contains(idFromText(id)); }
};

/// The profiles, and which of them is playing.
class PlayerStore : public FileStore {
    Q_DECLARE_TR_FUNCTIONS(PlayerStore)

public:
    explicit PlayerStore(Storage& storage);

    /// In the order they were added.
    QList<Profile> all();
    /// Finds a player by a present or a former id.
    std::optional<Profile> find(const QString& id);
    /// The present id of the player who has or had this one.
    QString presentId(const QString& id);
    /// Those of exactly this name, else those whose name differs only in case.
    QList<Profile> named(const QString& typed);
    /// Why a typed name or id does not say who is meant, if several players bear it.
    std::optional<Problem> ambiguityOf(const QString& typed);
    RemovedPlayers removed();

    /// Whoever was chosen last, else the player with no name, who is not stored until keep().
    Profile current();
    /// Signs a player in, which locks the teacher's tools.
    void choose(const Profile& player);
    /// The player of this id or name, or a new one, who is not stored until keep(). Ask
    /// ambiguityOf() first.
    Profile namedOrNew(const QString& typed);
    /// Stores a player before anything is filed under their id. False if they have been removed.
    bool keep(const Profile& player);
    /// Takes a name that the current player gives. A player who had none keeps everything under
    /// it; otherwise the name's owner, who is added if new, is chosen.
    Profile introduce(const QString& typed);

    /// New players, even where a name is in use.
    QList<Profile> add(const QStringList& names);
    void rename(const QString& id, const QString& typed);
    void setColour(const QString& id, int colour);
    template <typename T>
    void set(const Profile& player, const PlayerSetting<T>& setting,
             const std::type_identity_t<T>& value)
    {
        storeSetting(player, QLatin1String(setting.key),
                     QJsonValue::fromVariant(QVariant::fromValue(value)));
    }
    /// Makes one player of two. Nothing is moved, so a merge cannot be left half done.
    void mergePlayers(const QString& fromId, const QString& intoId);

    /// If the profiles have been lost, makes one for each id that still has games or progress.
    void recoverLost();

    void merge(const QJsonObject& other) override;
    void erasePlayer(const Profile& player) override;

private:
    void change(const std::function<void(QList<Profile>&)>& edit,
                const QStringList& removedHashes = {});
    void changePlayer(const QString& id, const std::function<void(Profile&)>& edit);
    void storeSetting(const Profile& player, const QString& key, const QJsonValue& value);

    /// The profiles as they were last read, with the place of each id.
    QJsonObject m_json;
    QList<Profile> m_players;
    QHash<QString, qsizetype> m_places;
    QString m_unnamedId = newId();
};

} // namespace wordhall
