#pragma once

#include "formats/word_list_reader.h"

#include <array>

namespace wordhall {

/// What to do with a text list that has no "#" at all.
enum class UndividedList { Refuse, Accept };

/// Reads hardest, medium and easy parts; every entry carries its difficulty. Tables and packs,
/// and an undivided list if accepted, come back as readWordList() gives them.
Result<WordList> readThreePartFile(const QString& path, const ReadOptions& options = {},
                                   UndividedList undivided = UndividedList::Refuse);
Result<WordList> parseThreePartFile(const QByteArray& bytes, const QString& fileName,
                                    const ReadOptions& options = {},
                                    UndividedList undivided = UndividedList::Refuse);

/// UTF-8 text that reads back as the same entries. Each needs a difficulty.
QByteArray writeThreePartFile(const QList<WordEntry>& entries);

inline constexpr std::array<Difficulty, 3> levelDifficulties{Difficulty::Easy, Difficulty::Medium,
                                                             Difficulty::Hard};

/// Gives each entry that has no difficulty one: the shortest third are easy, the longest hard.
QList<WordEntry> splitByDifficulty(QList<WordEntry> entries);

} // namespace wordhall
