#pragma once

#include <QList>

namespace wordhall {

/// The latest games beside as many before them.
struct ScoreTrend {
    enum class Direction { TooFewGames, Up, Steady, Down };

    Direction direction = Direction::TooFewGames;
    int games = 0;
    int latestAverage = 0;
    int earlierAverage = 0;
};

/// `scores` are one mode's, oldest first.
ScoreTrend trendOf(const QList<int>& scores);
/// For each score, the average of it and the four before.
QList<qreal> runningAverages(const QList<int>& scores);

} // namespace wordhall
