#pragma once

#include "games/spelling/spelling_attempt.h"
#include "words/course.h"
#include "words/random.h"

#include <QJsonObject>

namespace wordhall {

/// What one round of the course holds. With no lesson, it places a new speller.
struct CoursePlan {
    QString lesson;
    /// The lesson is shown before it is asked. Otherwise it is asked unseen, and can be passed.
    bool teaches = false;
    /// Earlier words, which come first.
    QList<WordEntry> due;

    QJsonObject toJson() const;
    static CoursePlan fromJson(const QJsonValue& json);
};

/// Finds where a new speller should begin, from words that get harder or easier.
class Placement {
public:
    Placement(const Course& course, QList<SpellingAttempt> attempts)
        : m_course(course), m_attempts(std::move(attempts))
    {
    }

    static constexpr int usualLength = 10;
    static constexpr int longest = 16;

    /// Nothing once enough is known and the last word was right.
    std::optional<WordEntry> nextWord(Random& random) const;
    /// The child has missed the easiest words, so the last is one to copy.
    bool needsAWordToCopy() const;
    qsizetype firstLesson() const;

private:
    /// The place in the course at which the child would spell half the words.
    double ability() const;
    qsizetype missesInARow() const;

    const Course& m_course;
    QList<SpellingAttempt> m_attempts;
};

/// The lesson whose pattern a wrong attempt missed, or -1.
qsizetype lessonOfSlip(const SpellingAttempt& attempt, const QString& language);

/// Both sound-alike words with their meanings, or the rule that was missed. Empty if neither is the
/// cause.
QString explainSlip(const SpellingAttempt& attempt, const QString& language);

} // namespace wordhall
