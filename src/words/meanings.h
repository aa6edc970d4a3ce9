#pragma once

#include "formats/word_list.h"

namespace wordhall {

enum class PartOfSpeech { Noun, Verb, Adjective, Adverb, Unknown };

struct Sense {
    /// The word that is defined: "goose" when "geese" was looked up.
    QString lemma;
    PartOfSpeech partOfSpeech = PartOfSpeech::Noun;
    /// Empty if all that is known is whose form the word is.
    QString gloss;
    bool isAdult = false;

    /// The gloss, else "a form of" the lemma.
    QString text() const;
};

/// Empty for an unknown one.
QString partOfSpeechName(PartOfSpeech partOfSpeech);

/// The likeliest sense first. The family filter withholds adult senses.
QList<Sense> meaningsOf(const QString& word, const QString& language, bool familyFilter = true);

/// A short sentence that uses the word; empty if there is none.
QString exampleSentence(const QString& word, const QString& language);

/// `text` with `gap` in place of the word and of any other that gives it away.
QString withWordHidden(const QString& text, const QString& word, const QString& language,
                       const QString& gap = QStringLiteral("…"));

/// One line about a word: its clue, else its first meaning, else nothing.
QString explanationOf(const WordEntry& entry, const QString& language);

/// A clue or meaning that does not contain the word; empty if there is none.
QString hintFor(const WordEntry& entry, const QString& language);

/// Whether the sentence has a gap, or the very word, so that the word is what is missing from it.
bool fitsSentence(const QString& word, const QString& sentence);

} // namespace wordhall
