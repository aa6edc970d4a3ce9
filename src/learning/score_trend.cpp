#include "learning/score_trend.h"

#include <algorithm>
#include <numeric>

namespace wordhall {
namespace {

qreal averageScore(const QList<int>& scores)
{
    return std::accumulate(scores.begin(), scores.end(), 0.0) / qreal(scores.size());
}

} // namespace

ScoreTrend trendOf(const QList<int>& scores)
{
    constexpr qsizetype fewestGames = 3;
    constexpr qsizetype mostGames = 10;
    const qsizetype games = std::min(scores.size() / 2, mostGames);
    if (games < fewestGames)
        return {};
    const qreal latest = averageScore(scores.last(games));
    const qreal earlier = averageScore(scores.last(2 * games).first(games));
    // Luck moves an average by less than this all the time.
    constexpr qreal noticeable = 1.1;
    using enum ScoreTrend::Direction;
    const ScoreTrend::Direction direction =
        latest > earlier * noticeable ? Up : (earlier > latest * noticeable ? Down : Steady);
    return {direction, int(games), qRound(latest), qRound(earlier)};
}

QList<qreal> runningAverages(const QList<int>& scores)
{
    QList<qreal> averages;
    for (qsizetype end = 1; end <= scores.size(); ++end) {
        const qsizetype count = std::min<qsizetype>(end, 5);
        averages.append(averageScore(scores.sliced(end - count, count)));
    }
    return averages;
}

} // namespace wordhall
