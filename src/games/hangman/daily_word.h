#pragma once

#include "games/hangman/hangman_round.h"
#include "words/word_repository.h"

#include <QDate>

namespace wordhall {

/// The day's word among a dictionary's Everyday secrets. It depends on nothing but the date and
/// the dictionary, and no word returns before all have had their day.
WordId dailyWord(const Lexicon& lexicon, QDate day);

/// A result to share that shows hits and misses but no letter.
QString dailyShareText(const HangmanRound& round, QDate day, int streak);

} // namespace wordhall
