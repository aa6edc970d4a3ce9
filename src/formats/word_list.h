#pragma once

#include "formats/entry_list.h"
#include "formats/read_choices.h"

namespace wordhall {

enum class Layout { Lines, Words, Clues, Kvtml, Pack };
constexpr QStringView namesOf(Layout)
{
    return u"lines words clues kvtml pack";
}

struct SkippedEntry {
    int line = 0;
    QString text;
    QString reason;
};

/// A row of the file, and what became of it.
struct ReadRow {
    /// Its key in ReadChoices::mends.
    QString written;
    int line = 0;
    RowUse use = RowUse::Entry;
    /// Why it, or a word in it, was left out.
    QString reason;
    QStringList cells;
};

/// How a file was taken apart, for a preview in which the user can put that right.
struct ListReading {
    /// Such as "Excel" or "Anki"; empty for plain text.
    QString format;
    QStringList sheets;
    QString sheet;
    /// Set if the list was read from lines of text.
    std::optional<Separator> separator;
    /// Its lines are lists of entries, and have no columns.
    bool holdsItems = false;
    /// Only for a preview.
    QList<ReadRow> rows;
    /// What the judge was unsure of: the layout, or whether these rows are titles or notes.
    std::optional<Layout> rivalLayout;
    QStringList doubtfulRows;
    QList<ColumnRole> roles;
};

struct WordList {
    /// In the file's order, each word once (once per part in a three-part file).
    EntryList entries;
    QString title;
    /// A bare lower-case code such as "pt"; empty if neither the file nor the caller gave one.
    QString language;
    Layout layout = Layout::Lines;
    /// Empty unless the file is text.
    QString encoding;
    /// The first of the `skippedCount` entries that were left out.
    QList<SkippedEntry> skipped;
    int skippedCount = 0;
    int duplicateCount = 0;
    /// Whole sentences for the user, about guesses that the reader had to make.
    QStringList notices;
    ListReading reading;

    qsizetype size() const { return entries.size(); }
};

/// The categories that the entries have, in the list's order.
QStringList categoriesOf(const WordList& list);
/// Leaves only the entries of one category.
void keepCategory(WordList& list, const QString& category);

/// The notices, the count of skipped entries and the first few of them, a line each.
QStringList readingReport(const WordList& list);

} // namespace wordhall
