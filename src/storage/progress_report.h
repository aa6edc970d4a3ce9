#pragma once

#include "storage/progress_store.h"

namespace wordhall {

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
};

/// A missed word counts as learned after this many solves in a row.
constexpr int solvesToLearn = 2;

QStringList playersIn(const QList<ProgressEvent>& events);
/// An empty `game` stands for all games.
PlayerProgress progressOf(const QList<ProgressEvent>& events, const QString& player,
                          const QString& game = {});
/// The languages in which a player has missed words still to learn, most recent first.
QStringList missedLanguages(const QList<ProgressEvent>& events, const QString& player);
QList<WordEntry> missedWords(const QList<ProgressEvent>& events, const QString& player,
                             const QString& language);
/// Days in a row on which a round of `game` was won, ending today, or yesterday if today's is open.
/// An empty `player` stands for anyone.
int dailyStreak(const QList<ProgressEvent>& events, const QString& game, QDate today,
                const QString& player = {});

/// A row for each event, in UTF-8 with a byte-order mark so that Excel reads the accents.
QByteArray progressCsv(const QList<ProgressEvent>& events);
/// One CSV line. Text that a spreadsheet would run as a formula gets a leading apostrophe.
QString csvRow(const QStringList& fields);

} // namespace wordhall
