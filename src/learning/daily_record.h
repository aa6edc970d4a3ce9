#pragma once

#include "learning/progress_event.h"

#include <QMap>

namespace wordhall {

/// One player's results at the daily puzzles.
class DailyRecord {
public:
    DailyRecord() = default;
    explicit DailyRecord(const QList<ProgressEvent>& events);

    /// `source` is the key of a language and tier.
    std::optional<ProgressEvent> result(QDate day, const QString& mode,
                                        const QString& source) const;
    QList<ProgressEvent> resultsOn(QDate day) const { return m_results.value(day); }

    /// Days in a row on which a puzzle was solved on its own day. Today need not be one yet.
    int streak(QDate today) const;
    int bestStreak() const;
    int daysPlayed() const { return int(m_results.size()); }

    struct Distribution {
        /// How many puzzles were solved with each number of misses.
        QMap<int, int> solved;
        /// Words that were not found.
        int lost = 0;
    };
    Distribution distribution(const QString& mode) const;

private:
    bool countsForStreak(QDate day) const;

    QMap<QDate, QList<ProgressEvent>> m_results;
};

} // namespace wordhall
