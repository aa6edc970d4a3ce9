#include "session/daily_puzzles.h"

#include "session/word_loader.h"
#include "storage/stores/audience.h"

namespace wordhall {

WordSource dailySource(Storage& storage, const Profile& player)
{
    const bool isTricky = player.get(player_setting::dailyTier) == enumName(Tier::Tricky);
    return WordSource::builtIn(wordLanguage(storage.preferences()),
                               isTricky ? Tier::Tricky : Tier::Everyday);
}

QList<DailyPuzzle> dailyPuzzles(const DailyRecord& record, const WordSource& source, QDate day)
{
    QList<DailyPuzzle> puzzles;
    for (const ModeInfo& mode : allModes()) {
        if (mode.kind != ModeInfo::Kind::Daily)
            continue;
        const std::optional<ProgressEvent> result = record.result(day, mode.id, source.key());
        puzzles.append({mode, result, result ? result->marks : QString()});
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

QString DailyPuzzle::status() const
{
    if (!result)
        return (marks.isEmpty() ? GameText::tr("Play") : GameText::tr("Continue")) + " →";
    if (!result->won && !result->secret.word.isEmpty())
        return "✗ " + GameText::tr("Not solved");
    return QString(mode.scale.result)
               .replace("%1", mode.scale.steps.value(result->misses))
               .replace("%2", marks.section(u' ', 1).replace(u'⭐', u'★')) +
           (result->isSoFar ? " →" : "");
}

void addSavedMarks(QList<DailyPuzzle>& puzzles, Storage& storage, const Profile& player,
                   const WordSource& source, QDate day)
{
    for (DailyPuzzle& puzzle : puzzles) {
        const std::optional<SavedGame> save =
            puzzle.result
                ? std::nullopt
                : storage.saves().find(player, SavedGame::dailyId(puzzle.mode.id, source, day));
        if (save && save->standing == Standing::Underway)
            puzzle.marks = save->marks + u' ';
    }
}

} // namespace wordhall
