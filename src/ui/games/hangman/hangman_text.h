#pragma once

#include "games/hangman/hangman_model.h"
#include "ui/games/shared/result_panel.h"
#include "ui/widgets/tile_face.h"

#include <QCoreApplication>

namespace wordhall {

/// What the Hangman page says about a game.
class HangmanText {
    Q_DECLARE_TR_FUNCTIONS(HangmanText)

public:
    explicit HangmanText(const HangmanModel& model) : m_model(model) {}

    QString seatName(int seat) const;
    /// The computer's failure is the player's success.
    bool isGoodNews(bool succeeded) const { return succeeded != m_model.isComputersTurn(); }
    /// What to do next, at the start of a word.
    QString invitation() const;
    /// `keys` are one letter or a whole word.
    QString reply(const QString& keys, GuessOutcome outcome) const;
    /// The reply with places and guesses left, for someone who cannot see the board.
    QString spokenReply(const QString& keys, GuessOutcome outcome) const;
    /// The word letter by letter, with "blank" for each hidden one.
    static QString spokenWord(const QList<TileFace>& faces);
    QString wordResult() const;
    /// Both players' scores; empty in a game for one.
    QString standings() const;
    ResultPanel::Summary summary() const;

private:
    QString duelHeading() const;

    const HangmanModel& m_model;
};

} // namespace wordhall
