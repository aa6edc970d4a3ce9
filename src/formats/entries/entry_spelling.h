#pragma once

#include <QStringList>

#include <optional>

namespace wordhall {

enum class EntryFault { NoWord, Digits, Symbols, LongWord, LongClue, LongSentence };

/// Why a text with single spaces cannot be an entry, if it cannot.
std::optional<EntryFault> spellingFault(QStringView word);
QString faultReason(EntryFault fault);

/// The words that teachers' notation stands for: "quick" for "quick(ly)", "tooth" for
/// "tooth (pl. teeth)", and both forms for "goose/geese". Empty if `text` is no such notation.
QStringList formsInNotation(QStringView text);

/// A word and its other right answers, from "doughnut OR donut"; or beside a clue from "grey/gray",
/// "couch, sofa" or "(to) borrow". Empty if `text` gives no other answer.
QStringList answersInNotation(const QString& text, bool hasClue);

} // namespace wordhall
