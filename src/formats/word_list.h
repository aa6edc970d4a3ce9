#pragma once

#include "formats/text_decoder.h"

#include <QList>

#include <optional>

namespace wordhall {

enum class Layout { Lines, Words, Clues, Kvtml, Pack };
enum class Difficulty : quint8 { Unset, Easy, Medium, Hard };

/// "lines", "words", "clues", "kvtml" or "pack", as --layout spells them.
QString layoutName(Layout layout);
std::optional<Layout> layoutFromName(QStringView name);

/// "", "easy", "medium" or "hard", as stored files spell them.
QString difficultyName(Difficulty difficulty);
Difficulty difficultyFromName(QStringView name);

struct WordEntry {
    /// Lower case and composed. It holds letters of the Basic Multilingual Plane with their
    /// combining marks, and may hold single spaces, hyphens, apostrophes and the punctuation of a
    /// sentence, as in "good night!".
    QString word;
    QString clue;
    Difficulty difficulty = Difficulty::Unset;
    /// The word with the list's own capitals, as in "Wednesday". Empty if that is just `word`.
    QString written;
    /// An example of the word in use.
    QString sentence;
    QString category;
    /// Spelling has judged, from the rest of the list, that the capitals must be typed.
    bool capitalsCount = false;

    /// The spelling to show.
    const QString& asWritten() const { return written.isEmpty() ? word : written; }

    bool operator==(const WordEntry&) const = default;
};

struct SkippedEntry {
    int line = 0;
    QString text;
    QString reason;
};

struct WordList {
    /// In the file's order, each word once (once per part in a three-part file).
    QList<WordEntry> entries;
    QString title;
    /// A bare lower-case code such as "pt"; empty if neither the file nor the caller gave one.
    QString language;
    Layout layout = Layout::Lines;
    Encoding encoding = Encoding::Utf8;
    /// The first of the `skippedCount` entries that were left out.
    QList<SkippedEntry> skipped;
    int skippedCount = 0;
    int duplicateCount = 0;
    /// Whole sentences for the user, about guesses that the reader had to make.
    QStringList notices;
};

/// The notices, the count of skipped entries and the first few of them, a line each.
QStringList readingReport(const WordList& list);

} // namespace wordhall

Q_DECLARE_TYPEINFO(wordhall::WordEntry, Q_RELOCATABLE_TYPE);
