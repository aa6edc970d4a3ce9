#pragma once

#include "games/hangman/hangman_model.h"
#include "ui/widgets/result_panel.h"

namespace wordhall {

/// What the Hangman page says about a game.
class HangmanText {
    Q_DECLARE_TR_FUNCTIONS(HangmanText)

public:
    explicit HangmanText(const HangmanModel& model) : m_model(model) {}

    QString seatName(int seat) const;
    /// What to do next, at the start of a word.
    QString invitation() const;
    QString reply(QChar key, GuessOutcome outcome) const;
    /// The reply with places and guesses left, for someone who cannot see the board.
    QString spokenReply(QChar key, GuessOutcome outcome) const;
    /// The word letter by letter, with "blank" for each hidden one.
    QString spokenWord() const;
    QString wordResult() const;
    /// Both players' scores on a line of their own; empty in a game for one.
    QString standings() const;
    ResultPanel::Summary summary() const;

private:
    const HangmanModel& m_model;
};

} // namespace wordhall
