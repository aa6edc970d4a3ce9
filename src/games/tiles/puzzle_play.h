#pragma once

#include "games/catalogue.h"
#include "games/tiles/puzzle_dealer.h"
#include "games/tiles/tiles_race.h"
#include "games/tiles/tiles_solo.h"

namespace wordhall {

/// What Solo and Race share: a dealer, whose deck is the player's.
class PuzzlePlay : public Play {
    Q_OBJECT

public:
    /// A dealer, and the rack that showed it can deal. For a daily puzzle, that is the day's.
    struct Supply {
        PuzzleDealer dealer;
        Puzzle first;

        static Result<Supply> make(const PlaySetup& setup);
    };

    PuzzlePlay(PlaySetup setup, Supply supply);

    QList<std::pair<QString, Deck*>> decks() override;

protected:
    PlaySetup& setup() { return m_setup; }
    const PlaySetup& setup() const { return m_setup; }
    Puzzle deal();

private:
    PlaySetup m_setup;
    Supply m_supply;
};

class SoloPlay : public PuzzlePlay {
    Q_OBJECT

public:
    SoloPlay(const PlaySetup& setup, const Supply& supply);

    TilesSolo& solo() { return m_solo; }

    void start() override { m_solo.start(deal()); }
    bool restore(const QJsonObject& state) override { return m_solo.restore(state); }
    QJsonObject state() const override { return m_solo.toJson(); }
    Standing standing() const override;
    int score() const override { return m_solo.sheet().score(); }
    QList<Outcome> outcomes() const override;

private:
    TilesSolo m_solo;
};

/// It starts with the player and an easy computer, unless its options are another race's.
class RacePlay : public PuzzlePlay {
    Q_OBJECT

public:
    RacePlay(const PlaySetup& setup, const Supply& supply);

    TilesRace& race() { return m_race; }
    /// For another race with these rivals and this clock.
    QJsonObject rematchOptions() const;

    void start() override;
    bool restore(const QJsonObject& state) override { return m_race.restore(state); }
    QJsonObject state() const override { return m_race.toJson(); }
    Standing standing() const override;
    int score() const override { return m_race.racers().first().sheet.score(); }
    QList<Outcome> outcomes() const override;

private:
    TilesRace m_race;
};

} // namespace wordhall
