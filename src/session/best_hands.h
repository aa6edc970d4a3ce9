#pragma once

#include "games/tiles/tiles_table.h"
#include "session/word_loader.h"

namespace wordhall {

/// The top hands of a run of Classic Tiles games. They are stored once, at the end: saving each of
/// ten thousand games would take far longer than playing them.
class BestHands {
public:
    explicit BestHands(const OpenWords& words);

    /// Takes in the game that the table has just played.
    void note(const TilesTable& table);
    /// A hand counts for the only player of that very name, and otherwise for a guest.
    void store(Storage& storage) const;

private:
    QString m_runId;
    ScoreTable m_best;
};

} // namespace wordhall
