#pragma once

#include "storage/store.h"

namespace wordhall {

/// The words that each player's decks have dealt since their last reshuffle.
class DeckStore : public FileStore {
public:
    explicit DeckStore(Storage& storage);

    QStringList history(const Profile& player, const QString& deck);
    void setHistory(const Profile& player, const QString& deck, const QStringList& words);

    Contents contents() override;
    /// Takes in the decks that are not here.
    void merge(const QJsonObject& other) override;
    void erasePlayer(const Profile& player) override;
};

} // namespace wordhall
