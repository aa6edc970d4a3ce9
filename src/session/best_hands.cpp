#include "session/best_hands.h"

#include "games/tiles/tiles_play.h"

#include <algorithm>

namespace wordhall {

BestHands::BestHands(const OpenWords& words)
    : m_runId(Random::unseeded().toText()), m_best{game::tiles, words.source.key(), words.title}
{
}

void BestHands::note(const TilesTable& table)
{
    QList<ScoreEntry>& entries = m_best.entries;
    for (const Hand& hand : table.hands()) {
        const QString id =
            QStringList{m_runId, QString::number(table.gamesPlayed()), hand.player}.join(u'-');
        const int words = int(hand.words.size());
        const auto beaten =
            std::find_if(entries.begin(), entries.end(),
                         [words](const auto& entry) { return entry.score < words; });
        entries.insert(beaten, {id, hand.player, words});
    }
    entries = entries.mid(0, ScoreStore::tableSize);
}

void BestHands::store(Storage& storage) const
{
    ScoreTable best = m_best;
    for (ScoreEntry& entry : best.entries) {
        if (const QList<Profile> named = storage.players().named(entry.name);
            named.size() == 1 && named.first().name == entry.name)
            entry.player = named.first().id;
    }
    storage.scores().add(best);
}

} // namespace wordhall
