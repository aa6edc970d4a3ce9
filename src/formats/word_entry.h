#pragma once

#include <QStringList>

#include "core/enum_names.h"

namespace wordhall {

enum class Difficulty : quint8 { Unset, Easy, Medium, Hard };
constexpr QStringView namesOf(Difficulty)
{
    return u" easy medium hard";
}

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
    /// Several are divided by "; ", as are several clues.
    QString category;
    /// Spelling has judged, from the rest of the list, that the capitals must be typed.
    bool capitalsCount = false;
    /// Other right answers, in lower case, divided by "; ".
    QString also;

    QStringList categories() const
    {
        return category.split(QStringLiteral("; "), Qt::SkipEmptyParts);
    }
    QStringList otherAnswers() const
    {
        return also.split(QStringLiteral("; "), Qt::SkipEmptyParts);
    }
    /// The spelling to show.
    const QString& asWritten() const { return written.isEmpty() ? word : written; }

    bool operator==(const WordEntry&) const = default;
};

/// An entry whose texts lie elsewhere.
struct EntryView {
    QStringView word;
    QStringView clue;
    Difficulty difficulty = Difficulty::Unset;
    QStringView written;
    QStringView sentence;
    QStringView category;
    bool capitalsCount = false;
    QStringView also;

    static EntryView of(const WordEntry& entry)
    {
        return {entry.word,     entry.clue,     entry.difficulty,    entry.written,
                entry.sentence, entry.category, entry.capitalsCount, entry.also};
    }
};

} // namespace wordhall

Q_DECLARE_TYPEINFO(wordhall::WordEntry, Q_RELOCATABLE_TYPE);
