#pragma once

#include "games/guess/level_game.h"
#include "games/shared/narrator.h"

namespace wordhall {

/// Tells a game of Guess the Word as text, for the terminal and for the output file.
class GuessNarrator : public Narrator {
    Q_OBJECT

public:
    explicit GuessNarrator(LevelGame& game, QHash<QString, QString> flags = {});

    std::optional<Problem> begin(Arrival arrival) override;
    std::optional<Prompt> prompt() override;
    void move(const QString& line) override;
    void stop() override { m_game.stop(); }

    /// "pl--e-"
    QString maskedWord() const;
    /// Why a try was refused, or how its letters were marked.
    QString feedback(TryOutcome outcome, const QString& typed = {}) const;
    QString wordResult() const;
    QString levelHeading() const;
    /// Sets the scene again for a game that has been restored.
    void recap();

private:
    QString marksText() const;
    QString scoreLine() const;
    void tellWord();
    void tellWordEnd();
    void tellSummary();

    LevelGame& m_game;
    QHash<QString, QString> m_flags;
};

} // namespace wordhall
