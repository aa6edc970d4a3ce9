#pragma once

#include "games/catalogue.h"
#include "games/spelling/spelling_model.h"

namespace wordhall {

GameInfo spellingGame();

class SpellingPlay : public Play {
    Q_OBJECT

public:
    SpellingPlay(const PlaySetup& setup, SpellingMode mode);

    SpellingModel& model() { return m_model; }

    void start() override { m_model.start(); }
    bool restore(const QJsonObject& state) override { return m_model.restore(state); }
    QJsonObject state() const override { return m_model.toJson(); }
    Standing standing() const override;
    int score() const override { return m_model.score(); }
    /// A round for every attempt.
    QList<Outcome> outcomes() const override;
    QList<std::pair<QString, Deck*>> decks() override;

private:
    SpellingModel m_model;
};

} // namespace wordhall
