#pragma once

#include "games/catalogue.h"
#include "games/spelling/spelling_model.h"

namespace wordhall {

GameInfo spellingGame();

class SpellingPlay : public Play {
    Q_OBJECT

public:
    SpellingPlay(const PlaySetup& setup, SpellingMode mode, const CoursePlan& plan = {});

    SpellingModel& model() { return m_model; }

    void start() override { m_model.start(); }
    bool restore(const QJsonObject& state) override;
    QJsonObject state() const override { return m_model.toJson(); }
    Standing standing() const override;
    int score() const override { return m_model.score(); }
    /// A round for every attempt.
    QList<Outcome> outcomes() const override;
    QList<std::pair<QString, Deck*>> decks() override;

private:
    std::unique_ptr<Narrator> makeNarrator() override;
    /// A class's test counts from its first question, so that nobody can listen and start again.
    bool hasBegun() const;

    SpellingModel m_model;
    bool m_isClassTest;
    bool m_wasLeft = false;
};

} // namespace wordhall
