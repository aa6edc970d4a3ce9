#pragma once

#include "core/limits.h"
#include "games/spelling/course_round.h"
#include "games/spelling/spelling_attempt.h"
#include "games/spelling/spelling_modes.h"
#include "words/deck.h"
#include "words/spelling/spelling_word.h"

#include <QJsonObject>
#include <QObject>

namespace wordhall {

/// One round of Spelling.
class SpellingModel : public QObject {
    Q_OBJECT

public:
    enum class State {
        /// The lesson is shown, until cover().
        Teaching,
        /// The word is shown, until cover().
        Looking,
        Asking,
        /// The last attempt was wrong, and the word must be typed right once.
        Correcting,
        /// The last attempt was right, and stays until next().
        Spelt,
        /// A test that cannot be asked without a voice.
        NeedsVoice,
        Over,
    };
    /// How the front end can tell the player which word is meant. A test never shows a word.
    enum class Asking {
        ByVoice,
        /// Look, cover and type.
        BySight,
        /// By the list's clue or sentence, and by sight where it gives neither. A test or review
        /// takes the dictionary's too.
        ByClue,
    };
    enum class Outcome { Right, Wrong, Recorded, NotAnAttempt, NotAsked };

    static constexpr int pointsPerWord = 10;
    static constexpr int longestReview = 15;
    /// A list no longer than this is asked whole. From a longer one, `drawnWords` are drawn.
    static constexpr int longestWholePractice = 40;
    static constexpr int longestWholeTest = limits::wholeTest;
    static constexpr int drawnWords = limits::drawnTest;
    /// A missed word comes back after this many others, at most `mostReturns` times.
    static constexpr int wordsBeforeReturn = 3;
    static constexpr int mostReturns = 3;
    /// The course leaves the rest of the due words, or of the lesson, after this many in a row,
    /// and ends the round after twice as many in all.
    static constexpr int mostMisses = 3;

    /// The deck must hold a word. Play begins with start() or restore().
    SpellingModel(Deck deck, Random random, SpellingMode mode, CoursePlan plan = {});

    SpellingMode mode() const { return m_mode; }
    State state() const;
    bool isMarkedAsItGoes() const
    {
        return m_mode != SpellingMode::Test && m_mode != SpellingMode::Placement;
    }
    const CoursePlan& plan() const { return m_plan; }
    /// The plan's lesson, or the one that a placement has ended on. It is empty if there is none.
    CourseLesson lesson() const;
    bool isOfLesson(const WordEntry& entry) const
    {
        return m_mode == SpellingMode::Course && m_words.indexOf(entry) >= m_plan.due.size();
    }
    Deck& deck() { return m_deck; }
    const Deck& deck() const { return m_deck; }
    const QString& language() const { return m_deck.words().alphabet().language(); }

    /// The word in play, and what may be told about it. Empty once the round is over.
    WordEntry word() const { return m_words.value(m_queue.value(0, -1)); }
    const SpellingQuestion& question() const { return m_question; }
    /// The word in play was missed earlier in this round.
    bool isReturn() const;
    bool willReturn() const;

    int wordCount() const { return int(m_words.size() - m_leftOut.size()); }
    /// A test is marked out of all its words, however many were asked.
    int outOf() const { return int(m_words.size()); }
    bool isFinished() const { return wordCount() > 0 && firstAttempts().size() == wordCount(); }
    /// The words of a test that could not be asked fairly.
    int leftOutCount() const { return int(m_leftOut.size()); }
    const QList<SpellingAttempt>& attempts() const { return m_attempts; }
    /// The marked sheet: one attempt for each word that was asked.
    QList<SpellingAttempt> firstAttempts() const;
    int rightCount() const;
    int score() const { return pointsPerWord * rightCount(); }
    SpellingDifference differenceOf(const SpellingAttempt& attempt) const;

    QJsonObject toJson() const;
    /// False, with nothing changed, if `json` is not a playable round.
    bool restore(const QJsonObject& json);

public slots:
    void start();
    void setAsking(wordhall::SpellingModel::Asking asking);
    void cover();
    wordhall::SpellingModel::Outcome attempt(const QString& typed);
    /// "I don't know", which counts as a wrong attempt.
    void pass();
    void next();
    /// Ends a placement with this lesson as the first.
    void placeAt(qsizetype lesson);
    /// Ends the round early. The words that were not reached count for nothing.
    void stop();

signals:
    void wordStarted();
    void attempted(wordhall::SpellingModel::Outcome outcome);
    void gameEnded();
    /// Follows every move that changed something, before gameEnded().
    void changed();

private:
    QList<WordEntry> dealWords();
    Outcome record(const QString& typed);
    void continuePlacement();
    void easeOff();
    void beginWord();
    void announceWord();
    bool needsVoice() const;
    bool mustBeSeen() const;

    Deck m_deck;
    Random m_random;
    SpellingMode m_mode;
    CoursePlan m_plan;
    Asking m_asking = Asking::ByVoice;
    QList<WordEntry> m_words;
    /// Places in `m_words`. The word in play heads the queue.
    QList<int> m_queue;
    QList<int> m_leftOut;
    /// How often each word has come back.
    QList<int> m_returns;
    QList<SpellingAttempt> m_attempts;
    SpellingQuestion m_question;
    /// Asking, Correcting or Spelt.
    State m_step = State::Asking;
    bool m_isCovered = false;
    bool m_wasTaught = false;
    bool m_wasShown = false;
    bool m_wasMissed = false;
};

} // namespace wordhall
