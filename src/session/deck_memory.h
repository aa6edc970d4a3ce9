#pragma once

#include "storage/storage.h"

namespace wordhall {

/// Keeps a game's decks in step with what its player has drawn from the same words before.
class DeckMemory {
public:
    DeckMemory(DeckStore& store, Profile player, QString sourceKey, Play& play);

    void recall();
    void remember();

private:
    QString keyOf(const QString& deck) const { return deck + u'|' + m_sourceKey; }

    DeckStore& m_store;
    Profile m_player;
    QString m_sourceKey;
    Play& m_play;
    QMap<QString, QStringList> m_stored;
};

} // namespace wordhall
