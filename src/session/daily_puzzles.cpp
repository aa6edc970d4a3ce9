#include "session/daily_puzzles.h"

#include "session/word_loader.h"

namespace wordhall {

WordSource dailySource(Storage& storage, const Profile& player)
{
    const bool isTricky = player.get(player_setting::dailyTier) == tierName(Tier::Tricky);
    return WordSource::builtIn(wordLanguage(storage.preferences()),
                               isTricky ? Tier::Tricky : Tier::Everyday);
}

QList<DailyPuzzle> dailyPuzzles(const DailyRecord& record, const WordSource& source, QDate day)
{
    QList<DailyPuzzle> puzzles;
    for (const ModeInfo& mode : allModes()) {
        if (mode.kind == ModeInfo::Kind::Daily)
            puzzles.append({mode, record.result(day, mode.id, source.key())});
    }
    return puzzles;
}

QString dailyShareText(const DailyRecord& record, const WordSource& source, QDate day, QDate today)
{
    QStringList lines;
    for (const DailyPuzzle& puzzle : dailyPuzzles(record, source, day)) {
        if (!puzzle.result)
            continue;
        lines.append(puzzle.mode.title + (puzzle.result->won ? " ✓" : " ✗"));
        if (!puzzle.result->marks.isEmpty())
            lines.append(puzzle.result->marks);
    }
    if (lines.isEmpty())
        return {};
    lines.prepend("Wordhall " + day.toString(Qt::ISODate) + " · " +
                  WordSource::describe(source.key(), {}));
    if (const int streak = record.streak(today); day == today && streak > 1)
        lines.append(GameText::tr("Streak: %n day(s)", nullptr, streak));
    return lines.join(u'\n');
}

} // namespace wordhall
