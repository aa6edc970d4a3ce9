#pragma once

#include "games/catalogue.h"
#include "games/guess/guess_narrator.h"

namespace wordhall {

namespace game {
inline const QString guess = QStringLiteral("guess");
inline const QString survival = QStringLiteral("guess-survival");
inline const QString dailyGuess = QStringLiteral("guess-daily");
} // namespace game

GameInfo guessGame();

class GuessPlay : public Play {
    Q_OBJECT

public:
    GuessPlay(std::shared_ptr<LevelGame> model, const PlaySetup& setup);

    LevelGame& model() { return *m_model; }

    /// The game opens by asking for a name, so the front end starts the model once it has one.
    void start() override {}
    bool restore(const QJsonObject& state) override { return m_model->restore(state); }
    QJsonObject state() const override { return m_model->toJson(); }
    Standing standing() const override;
    int score() const override { return m_model->totalScore(); }
    QList<Outcome> outcomes() const override;
    QString marks() const override { return m_model->round().shareMarks(); }
    QList<std::pair<QString, Deck*>> decks() override;

private:
    int wordsPlayed() const { return m_model->wordsSolved() + m_model->wordsMissed(); }
    std::unique_ptr<Narrator> makeNarrator() override;

    std::shared_ptr<LevelGame> m_model;
    QHash<QString, QString> m_flags;
};

} // namespace wordhall
