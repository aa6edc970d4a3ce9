#include "games/guess/guess_coach.h"

#include <QCoreApplication>
#include <QHash>
#include <QLocale>

#include <algorithm>

namespace wordhall {
namespace {

struct LevelLesson {
    Q_DECLARE_TR_FUNCTIONS(LevelLesson)
};

QString mostTellingTry(const KnownWords& fitting, const Vocabulary& vocabulary)
{
    // Every pair is marked, so a crowd is judged by its most familiar members.
    constexpr qsizetype mostJudged = 60;
    KnownWords judged = fitting;
    std::stable_sort(judged.begin(), judged.end(),
                     [](const KnownWord& left, const KnownWord& right) {
                         return left.familiarity < right.familiarity;
                     });
    judged = judged.mid(0, mostJudged);
    QString best;
    qint64 fewestLeft = 0;
    for (const KnownWord& tried : std::as_const(judged)) {
        QHash<QList<LetterMark>, qint64> groups;
        qint64 left = 0;
        for (const KnownWord& secret : std::as_const(judged))
            left += groups[marksOf(tried.shape, secret.shape)]++;
        if ((best.isEmpty() || left < fewestLeft) && !vocabulary.withholds(tried.word)) {
            best = lettersOfShape(tried.shape);
            fewestLeft = left;
        }
    }
    return best;
}

/// A try that could not be right and taught little; else the end of a lost word; else the try
/// that taught most.
qsizetype keyTry(const QList<ReviewedTry>& steps, bool solved)
{
    const auto cut = [](const ReviewedTry& step) {
        return double(step.fittingWords) / std::max(1, step.fittingAfter);
    };
    qsizetype wasted = -1;
    qsizetype telling = 0;
    for (qsizetype at = 0; at < steps.size(); ++at) {
        const ReviewedTry& step = steps.at(at);
        if (wasted < 0 && !step.keys.isEmpty() && !step.couldBeRight && cut(step) < 2)
            wasted = at;
        if (cut(step) > cut(steps.at(telling)))
            telling = at;
    }
    if (wasted >= 0)
        return wasted;
    return solved ? telling : steps.size() - 1;
}

QString lessonOfTry(const GuessRound& round, const QList<ReviewedTry>& steps, qsizetype at)
{
    const ReviewedTry& step = steps.at(at);
    const QString pattern = spacedPattern(step.pattern);
    const int fitting = step.fittingWords;
    if (step.keys.isEmpty())
        return LevelLesson::tr("When you skipped, %n word(s) fitted %1, so it was worth a try.",
                               nullptr, fitting)
            .arg(pattern);
    if (!step.couldBeRight && (fitting < 2 * step.fittingAfter || !round.isSolved())) {
        const QList<Breach> breaches = round.breaches(step.keys, at);
        if (breaches.isEmpty())
            return LevelLesson::tr("%1 could not be right, because it does not fit %2.")
                .arg(step.keys, pattern);
        return LevelLesson::tr("%1 could not be right, as earlier marks had shown: %2")
            .arg(step.keys, breachText(breaches.first()));
    }
    if (!round.isSolved())
        return LevelLesson::tr("%1 was a fair last try, but %n word(s) still fitted.", nullptr,
                               fitting)
            .arg(step.keys);
    if (at == steps.size() - 1 && fitting > 1)
        return LevelLesson::tr("%1 was a fine pick from the %n word(s) that fitted.", nullptr,
                               fitting)
            .arg(step.keys);
    if (fitting == step.fittingAfter)
        return LevelLesson::tr("Only one word fitted %1, and you found it.").arg(pattern);
    return LevelLesson::tr("%1 mattered most: it cut the words that fitted from %2 to %3.")
        .arg(step.keys, QLocale().toString(fitting), QLocale().toString(step.fittingAfter));
}

KnownWords candidatesFor(const GuessRound& round, const Vocabulary& vocabulary)
{
    KnownWords words = vocabulary.ofLength(round.places().size(), Vocabulary::familiar);
    // A saved game may hold a word that today's lists would not draw.
    const QString& secret = round.secret().word;
    if (!vocabulary.counts(secret, Vocabulary::familiar))
        words.append({Vocabulary::shapeOf(secret, vocabulary.alphabet()), secret});
    return words;
}

void narrow(KnownWords& fitting, const GuessRound& round, qsizetype tries)
{
    const QString pattern = round.pattern(tries);
    fitting.removeIf([&](const KnownWord& known) {
        for (qsizetype at = 0; at < pattern.size(); ++at) {
            const QChar key = known.shape.at(at);
            if (pattern.at(at) == GuessRound::hidden ? !key.isLetter() : key != pattern.at(at))
                return true;
        }
        return tries > 0 && !round.couldBe(lettersOfShape(known.shape), tries);
    });
}

} // namespace

QList<ReviewedTry> reviewTries(const GuessRound& round, const Vocabulary& vocabulary)
{
    KnownWords fitting = candidatesFor(round, vocabulary);
    narrow(fitting, round, 0);
    QList<ReviewedTry> steps;
    for (qsizetype at = 0; at < round.tries().size() + (round.wasSkipped() ? 1 : 0); ++at) {
        ReviewedTry step{round.pattern(at), int(fitting.size()), vocabulary.shortlistOf(fitting),
                         round.tries().value(at)};
        step.couldBeRight = !step.keys.isEmpty() && round.couldBe(step.keys, at);
        step.bestTry = mostTellingTry(fitting, vocabulary);
        narrow(fitting, round, at + 1);
        step.fittingAfter = int(fitting.size());
        steps.append(step);
    }
    return steps;
}

Coaching coachingFor(const GuessRound& round, const Vocabulary& vocabulary)
{
    const QList<ReviewedTry> steps = reviewTries(round, vocabulary);
    Coaching coaching{.counted = countedText(vocabulary, Vocabulary::familiar)};
    if (steps.isEmpty())
        return coaching;
    for (const ReviewedTry& step : steps) {
        QStringList sentences{fittingText(step.fittingWords, step.shortlist)};
        if (round.isSolved() && &step == &steps.last())
            sentences += LevelLesson::tr("%1 was the one.").arg(step.keys);
        else if (!step.keys.isEmpty())
            sentences +=
                LevelLesson::tr("%1 left %Ln of them.", nullptr, step.fittingAfter).arg(step.keys);
        if (step.fittingWords > 2 && step.bestTry != step.keys && !step.bestTry.isEmpty())
            sentences += LevelLesson::tr("The coach would have tried %1.").arg(step.bestTry);
        coaching.steps.append({coaching.steps.size() + 1, sentences.join(u' ')});
    }
    const qsizetype key = keyTry(steps, round.isSolved());
    coaching.lesson = lessonOfTry(round, steps, key);
    const auto named = std::find_if(steps.begin() + key, steps.end(), [](const ReviewedTry& step) {
        return !step.shortlist.isEmpty();
    });
    if (named != steps.end())
        coaching.candidates = candidatesText(named->pattern, named->shortlist);
    return coaching;
}

int parOf(const GuessRound& round, const Vocabulary& vocabulary)
{
    GuessRound own = round.after(0);
    KnownWords fitting = candidatesFor(round, vocabulary);
    do {
        narrow(fitting, own, own.tries().size());
    } while (own.tryKeys(mostTellingTry(fitting, vocabulary)) == TryOutcome::Wrong);
    return std::min(int(own.tries().size()) + 1, round.allowedTries());
}

} // namespace wordhall
