#pragma once

#include "learning/progress_event.h"

namespace wordhall {

/// Each of these takes one player's events, oldest first.
struct PlayerProgress {
    int games = 0;
    int rounds = 0;
    int roundsWon = 0;
    /// Rounds won in a row, up to the latest.
    int streak = 0;
    int bestStreak = 0;
    /// Of the finished games, oldest first.
    QList<int> scores;

    int winPercent() const { return rounds == 0 ? 0 : (200 * roundsWon + rounds) / (2 * rounds); }
    int bestScore() const;
};

/// An empty `mode` stands for all of them.
PlayerProgress progressOf(const QList<ProgressEvent>& events, const QString& mode = {});
} // namespace wordhall
