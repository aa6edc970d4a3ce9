#pragma once

#include "storage/store.h"
#include "storage/stores/list_copies.h"
#include "storage/stores/saved_game.h"

#include <QSet>

#include <map>

namespace wordhall {

/// Saved games: a folder for each player and a file for each game, so none can replace another.
class SaveStore : public Store {
public:
    explicit SaveStore(Storage& storage);

    /// The latest first. Daily puzzles, which pile up, are left out; find() gives those.
    QList<SavedGame> of(const Profile& player);
    QList<SavedGame> ofEveryone();
    std::optional<SavedGame> find(const Profile& player, const QString& id);
    void store(const SavedGame& save);
    /// The file stays until the results and other saves that take its place have been written.
    void remove(const SavedGame& save);
    /// Gives the player the seats that release 1.1 knew by their name, before that name goes.
    void tieSeats(const Profile& player);
    /// The ids that games are filed under.
    QStringList filedPlayers() const;
    /// Keeps a game that cannot be played out of the way, without deleting it.
    void setAside(const SavedGame& save);

    const ListCopies& listCopies() const { return m_listCopies; }
    /// Deletes the old list copies that no saved game needs.
    void pruneListCopies();

    Contents contents() override;
    void merge(const QJsonObject& other) override;
    bool flush() override;
    void erasePlayer(const Profile& player) override;

private:
    void changeStates(const std::function<QJsonObject(const QJsonObject&)>& change);
    enum class Depth { WithoutDailies, Everything };

    QString pathOf(const QString& playerId, const QString& id) const;
    StoredFile& fileAt(const QString& path);
    QStringList pathsOf(const QStringList& playerIds, Depth depth) const;
    std::optional<SavedGame> load(const QString& path);
    QList<SavedGame> loadAll(const QStringList& playerIds, Depth depth);
    void mergeSave(SavedGame save, const Profile& player);

    QString m_folder;
    ListCopies m_listCopies;
    std::map<QString, StoredFile> m_files;
    QSet<QString> m_removed;
};

} // namespace wordhall
