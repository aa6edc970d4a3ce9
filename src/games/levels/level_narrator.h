#pragma once

#include "games/levels/level_game.h"

namespace wordhall {

/// Tells a game of Guess the Word as text, for the terminal and for the output file.
class LevelNarrator : public QObject {
    Q_OBJECT

public:
    explicit LevelNarrator(const LevelGame& game, QObject* parent = nullptr);

    /// "pl--e-"
    QString maskedWord() const;
    /// Why a try was refused, or how its letters were marked.
    QString feedback(TryOutcome outcome, const QString& typed = {}) const;
    QString wordResult() const;
    QString levelHeading() const;
    /// Sets the scene again for a game that has been restored.
    void recap();

signals:
    /// One or more lines, without the last line end.
    void said(const QString& text);

private:
    QString marksText() const;
    QString scoreLine() const;
    void prompt();
    void tellWordEnd();
    void tellSummary();

    const LevelGame& m_game;
};

} // namespace wordhall
