#pragma once

#include "games/catalogue.h"
#include "games/levels/level_narrator.h"

namespace wordhall {

namespace game {
inline const QString guess = QStringLiteral("guess");
inline const QString survival = QStringLiteral("guess-survival");
inline const QString dailyGuess = QStringLiteral("guess-daily");
} // namespace game

GameInfo guessGame();

class LevelPlay : public Play {
    Q_OBJECT

public:
    LevelPlay(LevelWords words, Random random, const LevelRules& rules);

    LevelGame& model() { return m_model; }
    LevelNarrator& narrator() { return m_narrator; }

    /// The game opens by asking for a name, so the front end starts the model once it has one.
    void start() override {}
    bool restore(const QJsonObject& state) override { return m_model.restore(state); }
    QJsonObject state() const override { return m_model.toJson(); }
    Standing standing() const override;
    int score() const override { return m_model.totalScore(); }
    QList<Outcome> outcomes() const override;
    QList<std::pair<QString, Deck*>> decks() override;

private:
    int wordsPlayed() const { return m_model.wordsSolved() + m_model.wordsMissed(); }

    LevelGame m_model;
    LevelNarrator m_narrator;
};

} // namespace wordhall
