#pragma once

#include "formats/word_list.h"

namespace wordhall {

enum class PartOfSpeech { Noun, Verb, Adjective, Adverb };

struct Sense {
    /// The word that is defined: "goose" when "geese" was looked up.
    QString lemma;
    PartOfSpeech partOfSpeech = PartOfSpeech::Noun;
    QString gloss;
};

QString partOfSpeechName(PartOfSpeech partOfSpeech);

/// The likeliest sense first. Only English has meanings. Nothing is loaded before the first call.
QList<Sense> meaningsOf(const QString& word, const QString& language);

/// One line about a word: its clue, else its first meaning, else nothing.
QString explanationOf(const WordEntry& entry, const QString& language);

/// A clue or meaning that does not contain the word; empty if there is none.
QString hintFor(const WordEntry& entry, const QString& language);

} // namespace wordhall
