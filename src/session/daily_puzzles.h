#pragma once

#include "games/catalogue.h"
#include "learning/daily_record.h"
#include "storage/storage.h"

namespace wordhall {

struct DailyPuzzle {
    ModeInfo mode;
    std::optional<ProgressEvent> result;
    /// Those of a puzzle that is under way, or else of the result.
    QString marks;

    /// "Play", "Continue", or the result in words.
    QString status() const;
};

/// The language and tier of a player's daily puzzles.
WordSource dailySource(Storage& storage, const Profile& player);
/// One for each daily mode in the catalogue.
QList<DailyPuzzle> dailyPuzzles(const DailyRecord& record, const WordSource& source, QDate day);
/// The day's results, with no letter of any answer. Empty until there is one.
QString dailyShareText(const DailyRecord& record, const WordSource& source, QDate day, QDate today);

/// Gives the puzzles that were begun and have no result the marks of their saves.
void addSavedMarks(QList<DailyPuzzle>& puzzles, Storage& storage, const Profile& player,
                   const WordSource& source, QDate day);

} // namespace wordhall
