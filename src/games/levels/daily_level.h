#pragma once

#include "games/levels/level_words.h"

#include <QDate>

namespace wordhall {

/// The day's word of Guess the Word among a dictionary's Everyday or Tricky secrets. It is never
/// that day's Hangman word.
WordId dailyLevelWord(const WordRepository& dictionary, QDate day, Tier tier);

/// What a LevelGame with LevelRules::daily() needs so that everyone gets the same puzzle.
LevelWords dailyLevelWords(const WordRepository& dictionary, QDate day, Tier tier);
Random dailyLevelRandom(QDate day);

} // namespace wordhall
