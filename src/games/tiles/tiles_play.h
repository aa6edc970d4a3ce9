#pragma once

#include "games/catalogue.h"
#include "games/tiles/tiles_challenge.h"
#include "games/tiles/tiles_setup.h"

namespace wordhall {

namespace game {
inline const QString tiles = QStringLiteral("tiles");
inline const QString challenge = QStringLiteral("tiles-challenge");
inline const QString solo = QStringLiteral("tiles-solo");
inline const QString race = QStringLiteral("tiles-race");
inline const QString dailyRack = QStringLiteral("tiles-daily");
} // namespace game

GameInfo tilesGame();

/// The tiles of a timed turn that a saved game was left in; empty if there is none.
QString tilesOnTheClock(const QString& mode, const QJsonObject& state);

enum class TilesMode { Classic, Challenge };

/// A table of Classic Tiles or Tiles Challenge. The option "choice" holds a TileChoice; without
/// it, the table before gives the tiles.
class TilesPlay : public Play {
    Q_OBJECT

public:
    TilesPlay(const PlaySetup& setup, const TilesSetup& tiles, TilesMode mode);

    TilesMode mode() const { return m_mode; }
    const TilesSetup& tiles() const { return m_tiles; }
    TilesTable& table() { return m_table; }
    TilesChallenge& challenge() { return m_challenge; }

    /// Seats the players of the table before, or else this player.
    void start() override;
    bool restore(const QJsonObject& state) override;
    QJsonObject state() const override;
    Standing standing() const override;
    int score() const override { return 0; }
    QList<Outcome> outcomes() const override;

private:
    PlaySetup m_setup;
    TilesSetup m_tiles;
    TilesMode m_mode;
    TilesTable m_table;
    TilesChallenge m_challenge;
};

} // namespace wordhall
