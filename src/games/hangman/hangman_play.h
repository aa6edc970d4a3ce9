#pragma once

#include "games/catalogue.h"
#include "games/hangman/hangman_model.h"

namespace wordhall {

namespace game {
inline const QString hangman = QStringLiteral("hangman");
inline const QString practice = QStringLiteral("hangman-practice");
inline const QString daily = QStringLiteral("hangman-daily");
inline const QString twoPlayers = QStringLiteral("hangman-two-players");
inline const QString computer = QStringLiteral("hangman-computer");
} // namespace game

GameInfo hangmanGame();

class HangmanPlay : public Play {
    Q_OBJECT

public:
    HangmanPlay(const PlaySetup& setup, HangmanMode mode);

    HangmanModel& model() { return m_model; }

    void start() override { m_model.start(); }
    bool restore(const QJsonObject& state) override { return m_model.restore(state); }
    QJsonObject state() const override { return m_model.toJson(); }
    Standing standing() const override;
    int score() const override;
    QList<Outcome> outcomes() const override;
    QString marks() const override { return m_model.round().shareMarks(); }
    QList<std::pair<QString, Deck*>> decks() override;

private:
    std::unique_ptr<Narrator> makeNarrator() override;

    PlaySetup m_setup;
    HangmanModel m_model;
};

} // namespace wordhall
