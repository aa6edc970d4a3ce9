#include "games/spelling/spelling_attempt.h"

#include "words/spelling/spelling_word.h"

#include <QCoreApplication>

namespace wordhall {

namespace {

struct AttemptText {
    Q_DECLARE_TR_FUNCTIONS(SpellingAttempt)
};

} // namespace

QString describeAttempt(const SpellingAttempt& attempt, const QString& language)
{
    const QString word = spellingOf(attempt.entry);
    if (attempt.isRight)
        return AttemptText::tr("%1: right").arg(word);
    if (attempt.typed.isEmpty())
        return AttemptText::tr("%1: no answer").arg(word);
    return AttemptText::tr("%1: you wrote %2; %3")
        .arg(word, attempt.typed.simplified(),
             describeDifference(differenceFrom(attempt.entry, attempt.typed, language)));
}

} // namespace wordhall
