#include "games/spelling/course_round.h"

#include "games/shared/save_fields.h"
#include "words/meanings.h"
#include "words/spelling/spelling_word.h"
#include "words/word_facts.h"

#include <QJsonArray>

#include <cmath>

namespace wordhall {

QJsonObject CoursePlan::toJson() const
{
    QJsonArray words;
    for (const WordEntry& entry : due)
        words.append(secretToJson(entry));
    return {{"lesson", lesson}, {"teaches", teaches}, {"due", words}};
}

CoursePlan CoursePlan::fromJson(const QJsonValue& json)
{
    CoursePlan plan{json["lesson"].toString(), json["teaches"].toBool()};
    for (const QJsonValue entry : json["due"].toArray())
        plan.due.append(entryFromJson(entry));
    return plan;
}

double Placement::ability() const
{
    // Over this many lessons, the odds of spelling a word fall e-fold.
    constexpr double spread = 22;
    double weights = 0;
    double sum = 0;
    for (qsizetype place = -30; place < m_course.lessons().size() + 45; place += 3) {
        double weight = 1;
        for (const SpellingAttempt& attempt : m_attempts) {
            const double chance =
                0.97 /
                (1 + std::exp(double(m_course.placeOfWord(attempt.entry.word) - place) / spread));
            weight *= attempt.wasShown ? 1 : attempt.isRight ? chance : 1 - chance;
        }
        weights += weight;
        sum += weight * double(place);
    }
    return sum / weights;
}

qsizetype Placement::missesInARow() const
{
    return std::find_if(m_attempts.rbegin(), m_attempts.rend(),
                        [](const SpellingAttempt& attempt) { return attempt.isRight; }) -
           m_attempts.rbegin();
}

bool Placement::needsAWordToCopy() const
{
    return (missesInARow() >= 3 && ability() < 0) || m_attempts.size() + 1 >= longest;
}

std::optional<WordEntry> Placement::nextWord(Random& random) const
{
    constexpr qsizetype step = 35;
    if (!m_attempts.isEmpty() && (m_attempts.last().wasShown || m_attempts.size() >= longest ||
                                  (m_attempts.size() >= usualLength && m_attempts.last().isRight)))
        return std::nullopt;
    // It starts easy and climbs, and each miss makes the next word easier than the estimate.
    const qsizetype highest =
        m_attempts.isEmpty() ? 4 : m_course.placeOfWord(m_attempts.last().entry.word) + step;
    const qsizetype wanted = std::min(highest, qsizetype(ability()) - 12 * missesInARow());
    QList<WordEntry> fresh;
    for (qsizetype place = std::clamp<qsizetype>(wanted, 0, m_course.lessons().size() - 2);
         fresh.isEmpty() && place < m_course.lessons().size(); ++place) {
        fresh = m_course.lessons().at(place).entries();
        fresh.removeIf([this](const WordEntry& entry) {
            return std::ranges::count(m_attempts, entry, &SpellingAttempt::entry) > 0;
        });
    }
    return fresh.isEmpty() ? std::nullopt : std::optional(fresh.at(random.below(fresh.size())));
}

qsizetype Placement::firstLesson() const
{
    constexpr qsizetype comfort = 6;
    return std::clamp<qsizetype>(qsizetype(ability()) - comfort, 0,
                                 m_course.stages().last().first +
                                     m_course.stages().last().count / 2);
}

qsizetype lessonOfSlip(const SpellingAttempt& attempt, const QString& language)
{
    const Course& course = Course::of(language);
    const qsizetype place = course.placeOfWord(attempt.entry.word);
    if (place < 0 || attempt.isRight || attempt.typed.isEmpty())
        return -1;
    const QList<bool>& isPattern =
        std::ranges::find(course.lessons().at(place).words, attempt.entry.word,
                          [](const CourseWord& word) { return word.entry.word; })
            ->isPattern;
    qsizetype at = 0;
    for (const MarkedLetter& letter : differenceFrom(attempt.entry, attempt.typed, language)) {
        const bool touchesPattern =
            isPattern.value(at) || (letter.wanted.isEmpty() && isPattern.value(at - 1));
        if (letter.mark != SpellingMark::Same && touchesPattern)
            return place;
        at += letter.wanted.size();
    }
    return -1;
}

QString explainSlip(const SpellingAttempt& attempt, const QString& language)
{
    const QString typed = attempt.typed.trimmed().toLower().replace(u'’', u'\'');
    if (!attempt.isRight && soundAlikesOf(attempt.entry.word, language).contains(typed)) {
        const QString mistaken = explanationOf({typed}, language);
        const QString meant = explanationOf({attempt.entry.word}, language);
        if (!mistaken.isEmpty() && !meant.isEmpty())
            return typed + ": " + mistaken + u'\n' + spellingOf(attempt.entry) + ": " + meant;
    }
    return Course::of(language).lessons().value(lessonOfSlip(attempt, language)).rule;
}

} // namespace wordhall
