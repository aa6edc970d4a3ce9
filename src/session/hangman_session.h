#pragma once

#include "games/hangman/hangman_coach.h"
#include "games/hangman/hangman_model.h"
#include "session/game_session.h"

namespace wordhall {

class HangmanSession : public GameSession {
    Q_OBJECT

public:
    /// The daily word needs built-in words, and is the word of `day`.
    HangmanSession(Storage& storage, const OpenWords& words, HangmanMode mode,
                   const SessionOptions& options = {}, QDate day = QDate::currentDate());

    void start();
    HangmanModel& model() { return m_model; }
    const HangmanModel& model() const { return m_model; }
    QDate day() const { return m_day; }

protected:
    QJsonObject state() const override;
    bool restoreState(const QJsonObject& state) override;
    QList<std::pair<QString, Deck*>> decks() override;
    bool hasMoves() const override;
    int standingScore() const override;
    void recordResults() override;

private:
    QDate m_day;
    HangmanModel m_model;
};

} // namespace wordhall
