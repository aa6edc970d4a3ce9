#pragma once

#include "words/spelling/spelling_difference.h"
#include "words/word_repository.h"

namespace wordhall {

/// A list's capitals mean something only if it has words without them too.
bool capitalsCountIn(const WordRepository& words);

/// The spelling to show and to say: as written, unless that is only a list typed in capitals.
QString spellingOf(const WordEntry& entry);

/// It has a letter and no digit, and is not far longer than any word.
bool isAnAttempt(const QString& typed);

SpellingDifference differenceFrom(const WordEntry& entry, const QString& attempt,
                                  const QString& language);

/// What may be told about a word while it is being asked for.
struct SpellingQuestion {
    /// These two never hold the word, and their gaps do not give its length.
    QString clue;
    QString gappedSentence;
    /// The whole sentence, for the voice alone.
    QString sentence;
    /// The word, or its sentence where a voice needs that to say it rightly.
    QString spokenWord;
    /// Hearing the word is not enough to tell it from another.
    bool soundsLikeAnother = false;

    bool hasContext() const { return !clue.isEmpty() || !gappedSentence.isEmpty(); }
};

/// The list's own clue and sentence, or failing both of them the dictionary's.
SpellingQuestion questionFor(const WordEntry& entry, const QString& language);

} // namespace wordhall
