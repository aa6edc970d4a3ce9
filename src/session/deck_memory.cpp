#include "session/deck_memory.h"

namespace wordhall {

DeckMemory::DeckMemory(DeckStore& store, Profile player, QString sourceKey, Play& play)
    : m_store(store), m_player(std::move(player)), m_sourceKey(std::move(sourceKey)), m_play(play)
{
}

void DeckMemory::recall()
{
    for (const auto& [name, deck] : m_play.decks()) {
        m_stored[name] = m_store.history(m_player, keyOf(name));
        deck->setHistory(m_stored[name]);
    }
}

void DeckMemory::remember()
{
    for (const auto& [name, deck] : m_play.decks()) {
        const QStringList stored = m_stored.value(name);
        if (stored == deck->history())
            continue;
        // Keep what another window has drawn meanwhile, unless this deck was reshuffled.
        if (deck->history().mid(0, stored.size()) == stored) {
            QStringList joined =
                m_store.history(m_player, keyOf(name)) + deck->history().mid(stored.size());
            joined.removeDuplicates();
            deck->setHistory(joined);
        }
        m_stored[name] = deck->history();
        m_store.setHistory(m_player, keyOf(name), deck->history());
    }
}

} // namespace wordhall
