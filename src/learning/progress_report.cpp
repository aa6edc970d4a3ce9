#include "learning/progress_report.h"

#include <QMap>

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
        if (!mode.isEmpty() && event.game != mode)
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

QStringList missedLanguages(const QList<ProgressEvent>& events)
{
    QStringList languages;
    for (auto event = events.rbegin(); event != events.rend(); ++event) {
        if (!languages.contains(event->language))
            languages.append(event->language);
    }
    languages.removeIf(
        [&](const QString& language) { return missedWords(events, language).isEmpty(); });
    return languages;
}

QList<WordEntry> missedWords(const QList<ProgressEvent>& events, const QString& language)
{
    struct Missed {
        WordEntry entry;
        int solvesSince = 0;
    };
    QMap<QString, Missed> missed;
    for (const ProgressEvent& event : events) {
        const QString& word = event.secret.word;
        if (event.language != language || word.isEmpty())
            continue;
        if (!event.won)
            missed[word] = {event.secret};
        else if (missed.contains(word) && ++missed[word].solvesSince == solvesToLearn)
            missed.remove(word);
    }
    QList<WordEntry> entries;
    for (const Missed& word : std::as_const(missed))
        entries.append(word.entry);
    return entries;
}

} // namespace wordhall
