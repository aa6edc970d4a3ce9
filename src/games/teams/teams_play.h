#pragma once

#include "games/catalogue.h"
#include "games/teams/team_match.h"

namespace wordhall {

namespace game {
inline const QString teams = QStringLiteral("teams");
}

GameInfo teamsGame();

class TeamsPlay : public Play {
    Q_OBJECT

public:
    explicit TeamsPlay(const PlaySetup& setup);

    TeamMatch& match() { return m_match; }
    int wordsAvailable() const { return int(m_deck.secrets().size()); }
    /// All of a short list, and else a number that is fair to most numbers of teams.
    int usualWordCount() const { return wordsAvailable() <= 20 ? wordsAvailable() : 12; }
    void startMatch(TeamMatch::Game game, const QStringList& teams, int wordCount);

    /// The match starts once the front end has its teams.
    void start() override {}
    bool restore(const QJsonObject& state) override { return m_match.restore(state); }
    QJsonObject state() const override { return m_match.toJson(); }
    Standing standing() const override;
    /// A team is nobody's player, so nothing is recorded.
    int score() const override { return 0; }
    QList<Outcome> outcomes() const override { return {}; }

private:
    std::unique_ptr<Narrator> makeNarrator() override;

    PlaySetup m_setup;
    Deck m_deck;
    TeamMatch m_match;
};

} // namespace wordhall
