#pragma once

#include "formats/word_list.h"
#include "words/alphabet.h"

#include <QJsonArray>

namespace wordhall {

/// A finished word, as a result screen looks back on it.
struct PlayedWord {
    WordEntry entry;
    bool solved = false;
    /// Wrong guesses or tries.
    int misses = 0;
    int seat = 0;

    bool operator==(const PlayedWord&) const = default;
};

/// The word most worth a second look: the last one lost, else the one that took the most misses.
std::optional<PlayedWord> hardestOf(const QList<PlayedWord>& words);

QJsonArray playedWordsToJson(const QList<PlayedWord>& words);
QList<PlayedWord> playedWordsFromJson(const QJsonValue& json, const Alphabet& alphabet);

} // namespace wordhall
