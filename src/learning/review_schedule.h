#pragma once

#include "core/wall_clock.h"
#include "learning/fsrs.h"
#include "learning/progress_event.h"
#include "words/spelling/spelling_slips.h"

#include <QDate>
#include <QHash>
#include <QList>

#include <utility>

namespace wordhall {

enum class WordStage {
    /// Missed in another game or only copied, and not yet spelt from memory.
    New,
    Learning,
    Learned,
};

/// What one player remembers of one word.
struct WordMemory {
    static constexpr int daysToLearned = 21;

    WordEntry entry;
    QString language;
    fsrs::Memory memory;
    /// The last day with an attempt that counted; invalid before the first.
    QDate lastSpelt;
    QDate lastMissed;
    QDate due;
    /// The days from the last attempt or miss to `due`.
    int interval = 0;

    WordStage stage() const;
    bool operator==(const WordMemory&) const = default;
};

/// When each of a player's words should come back. It is worked out from the progress log alone.
class ReviewSchedule {
public:
    ReviewSchedule() = default;
    /// One player's events. Their order does not matter, so it is the same however logs merged.
    /// One dated after `today` comes from a wrong clock, and only makes its word known.
    explicit ReviewSchedule(const QList<ProgressEvent>& events, QDate today = wall_clock::today());

    /// Takes in the player's next event.
    void record(const ProgressEvent& event);

    /// Every word, the earliest due first.
    QList<WordMemory> words() const;
    /// The words that are due by `today`, the most overdue first.
    /// Without `drills`, a word that was only missed in another game is left out.
    QList<WordMemory> due(QDate today, bool drills = true) const;
    /// The words that were missed in any game and are not learned yet, the latest miss first.
    QList<WordMemory> missed() const;
    int count(WordStage stage) const;

private:
    QHash<std::pair<QString, QString>, WordMemory> m_words;
};

/// Those of the words that are in `language`, to play.
WordList listIn(const QList<WordMemory>& words, const QString& language);

struct SlipCount {
    Slip slip = Slip::Wrong;
    int count = 0;
    /// The latest example.
    QString attempt;
    QString word;
};

/// The kinds of slip in a player's latest wrong first attempts, the commonest first.
QList<SlipCount> commonestSlips(const QList<ProgressEvent>& events);

} // namespace wordhall
