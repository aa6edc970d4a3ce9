#pragma once

#include "formats/word_list.h"
#include "words/alphabet.h"

#include <QJsonArray>
#include <QJsonObject>

namespace wordhall {

/// Larger than any real score or count, and small enough that sums cannot overflow.
constexpr int largestSavedNumber = 10'000'000;

/// A saved number, forced into a range that the rules can work with.
int savedNumber(const QJsonValue& value, int lowest = 0, int highest = largestSavedNumber);
QStringList savedStrings(const QJsonValue& value);
QJsonArray integersToJson(const QList<int>& numbers);

QJsonObject secretToJson(const WordEntry& entry);
WordEntry entryFromJson(const QJsonValue& value);
/// Nothing unless the saved word can be played.
std::optional<WordEntry> secretFromJson(const QJsonValue& value, const Alphabet& alphabet);

/// A trimmed, one-line name within the length limit; "Player" if nothing is left.
QString playerName(const QString& typed);

} // namespace wordhall
