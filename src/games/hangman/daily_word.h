#pragma once

#include "words/word_repository.h"

#include <QDate>

namespace wordhall {

/// A dictionary's Tricky secrets, or for any other tier its Everyday ones.
QList<WordId> dailySecrets(const Lexicon& lexicon, Tier tier);
/// A calendar's words take a day each, in turn.
WordId wordOfDay(const QList<WordId>& calendar, QDate day);

/// The day's Hangman word. It depends on nothing but the date, the tier and the dictionary, and
/// no word returns before all have had their day.
WordId dailyWord(const Lexicon& lexicon, QDate day, Tier tier = Tier::Everyday);

} // namespace wordhall
