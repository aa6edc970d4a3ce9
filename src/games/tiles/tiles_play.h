#pragma once

#include "games/tiles/solo_play.h"
#include "games/tiles/tiles_contest.h"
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

/// A mode that is played at a table. The defaults are Classic Tiles.
struct TableRules {
    /// Else Wordhall finds every word in each hand.
    bool playersFind = false;
    /// Everyone has the same rack, and a clock. The most points win, and not the most words.
    bool sharesRack = false;

    static constexpr int usualRaceSeconds = 120;
};

/// The option "choice" holds a TileChoice; without it, the table before gives the tiles.
class TilesPlay : public Play {
    Q_OBJECT

public:
    TilesPlay(const PlaySetup& setup, const TilesSetup& tiles, TableRules rules,
              std::optional<RackSupply> racks);

    const TableRules& rules() const { return m_rules; }
    const TilesSetup& tiles() const { return m_tiles; }
    TilesTable& table() { return m_table; }
    TilesContest& contest() { return m_contest; }
    /// The next game, by this mode's rules.
    std::optional<Problem> deal(const ContestOptions& options);

    /// Seats the players of the table before, or else this player and a rival.
    void start() override;
    bool restore(const QJsonObject& state) override;
    QJsonObject state() const override;
    Standing standing() const override;
    int score() const override;
    QList<Outcome> outcomes() const override;
    QList<std::pair<QString, Deck*>> decks() override;
    Clock clock() const override { return m_contest.clock(); }
    void tick() override { m_contest.tick(); }
    void pause() override { m_contest.pause(); }

private:
    std::unique_ptr<Narrator> makeNarrator() override;
    int totalOf(int place) const;

    PlaySetup m_setup;
    TilesSetup m_tiles;
    TableRules m_rules;
    std::optional<RackSupply> m_racks;
    TilesTable m_table;
    TilesContest m_contest;
};

} // namespace wordhall
