#include "learning/daily_record.h"

#include <algorithm>

namespace wordhall {

DailyRecord::DailyRecord(const QList<ProgressEvent>& events)
{
    // The first result stands, also when two computers' logs have been merged.
    for (const ProgressEvent& event : events) {
        if (event.kind == ProgressEvent::Kind::Round && event.day.isValid() &&
            !result(event.day, event.game, event.source))
            m_results[event.day].append(event);
    }
}

std::optional<ProgressEvent> DailyRecord::result(QDate day, const QString& mode,
                                                 const QString& source) const
{
    for (const ProgressEvent& event : resultsOn(day)) {
        if (event.game == mode && event.source == source)
            return event;
    }
    return std::nullopt;
}

bool DailyRecord::countsForStreak(QDate day) const
{
    const QList<ProgressEvent> results = resultsOn(day);
    return std::any_of(results.begin(), results.end(), [day](const ProgressEvent& event) {
        return event.won && event.date == day;
    });
}

int DailyRecord::streak(QDate today) const
{
    // After a flight west, the latest day that was played may still lie ahead.
    QDate day = today.addDays(1);
    for (int open = 0; open < 2 && !countsForStreak(day); ++open)
        day = day.addDays(-1);
    int streak = 0;
    for (; countsForStreak(day); day = day.addDays(-1))
        ++streak;
    return streak;
}

int DailyRecord::bestStreak() const
{
    int best = 0;
    int run = 0;
    for (const QDate day : m_results.keys()) {
        if (countsForStreak(day))
            run = countsForStreak(day.addDays(-1)) ? run + 1 : 1;
        best = std::max(best, run);
    }
    return best;
}

DailyRecord::Distribution DailyRecord::distribution(const QString& mode) const
{
    Distribution distribution;
    for (const QList<ProgressEvent>& results : m_results) {
        for (const ProgressEvent& event : results) {
            if (event.game == mode)
                ++(event.won || event.secret.word.isEmpty() ? distribution.solved[event.misses]
                                                            : distribution.lost);
        }
    }
    return distribution;
}

} // namespace wordhall
