#pragma once

#include "games/catalogue.h"
#include "learning/daily_record.h"
#include "storage/storage.h"

namespace wordhall {

namespace player_setting {
inline const PlayerSetting<QString> dailyTier{"dailyTier", QStringLiteral("everyday")};
} // namespace player_setting

struct DailyPuzzle {
    ModeInfo mode;
    std::optional<ProgressEvent> result;
};

/// The language and tier of a player's daily puzzles.
WordSource dailySource(Storage& storage, const Profile& player);
/// One for each daily mode in the catalogue.
QList<DailyPuzzle> dailyPuzzles(const DailyRecord& record, const WordSource& source, QDate day);
/// The day's results, with no letter of any answer. Empty until there is one.
QString dailyShareText(const DailyRecord& record, const WordSource& source, QDate day, QDate today);

} // namespace wordhall
