#pragma once

#include "games/catalogue.h"
#include "games/tiles/puzzle_dealer.h"
#include "games/tiles/tiles_solo.h"

namespace wordhall {

/// A dealer, whose deck is the player's, and the rack that showed it can deal. For a daily puzzle,
/// that is the day's.
struct RackSupply {
    PuzzleDealer dealer;
    Puzzle first;

    /// `saved` stands in if the words no longer make a rack.
    static Result<RackSupply> make(const PlaySetup& setup, const QJsonValue& saved);
    Puzzle deal(Random& random);
    QList<std::pair<QString, Deck*>> decks() { return {{QStringLiteral("racks"), &dealer.deck()}}; }
};

class SoloPlay : public Play {
    Q_OBJECT

public:
    SoloPlay(PlaySetup setup, RackSupply supply);

    TilesSolo& solo() { return m_solo; }

    void start() override;
    bool restore(const QJsonObject& state) override { return m_solo.restore(state); }
    QJsonObject state() const override { return m_solo.toJson(); }
    Standing standing() const override;
    int score() const override { return m_solo.sheet().score(); }
    QList<Outcome> outcomes() const override;
    QString marks() const override { return m_solo.shareText(); }
    QList<std::pair<QString, Deck*>> decks() override;

private:
    std::unique_ptr<Narrator> makeNarrator() override;

    PlaySetup m_setup;
    RackSupply m_supply;
    TilesSolo m_solo;
};

} // namespace wordhall
