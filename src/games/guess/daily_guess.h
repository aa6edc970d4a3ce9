#pragma once

#include "games/guess/guess_words.h"

#include <QDate>

namespace wordhall {

/// The day's word of Guess the Word among a dictionary's Everyday or Tricky secrets. It is never
/// that day's Hangman word.
WordId dailyLevelWord(const WordRepository& dictionary, QDate day, Tier tier);

/// What a LevelGame with GuessRules::daily() needs so that everyone gets the same puzzle.
GuessWords dailyGuessWords(const WordRepository& dictionary, QDate day, Tier tier);
Random dailyGuessRandom(QDate day);

} // namespace wordhall
