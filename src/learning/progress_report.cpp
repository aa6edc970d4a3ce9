#include "learning/progress_report.h"

#include <algorithm>

namespace wordhall {

int PlayerProgress::bestScore() const
{
    return scores.isEmpty() ? 0 : *std::max_element(scores.begin(), scores.end());
}

PlayerProgress progressOf(const QList<ProgressEvent>& events, const QString& mode)
{
    PlayerProgress progress;
    for (const ProgressEvent& event : events) {
        if ((!mode.isEmpty() && event.game != mode) || !event.isFirstAttempt)
            continue;
        if (event.kind == ProgressEvent::Kind::Game) {
            ++progress.games;
            progress.scores.append(event.score);
            continue;
        }
        ++progress.rounds;
        progress.roundsWon += int(event.won);
        progress.streak = event.won ? progress.streak + 1 : 0;
        progress.bestStreak = std::max(progress.bestStreak, progress.streak);
    }
    return progress;
}

} // namespace wordhall
