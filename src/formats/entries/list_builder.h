#pragma once

#include "formats/entries/entry_spelling.h"
#include "formats/entries/word_index.h"

namespace wordhall {

/// Collects the entries of a list, and applies the rules that all word files share.
class ListBuilder {
public:
    explicit ListBuilder(QStringView language) { setLanguage(language); }

    /// Before the first entry.
    void setLanguage(QStringView language);
    /// For a format whose entries are meant letter for letter.
    void ignoreNotation() { m_readsNotation = false; }
    void reserve(qsizetype entryCount, qsizetype characters);
    /// Adds, counts as a duplicate, or skips. The texts must be normalised, and the word trimmed
    /// and as it was written. Notation such as "goose/geese" may add several.
    void add(int line, const EntryView& entry);
    /// The same for texts that did not pass through the decoder.
    void addRow(int line, const WordEntry& row);
    /// Why the last entry that was skipped could not be one.
    QString lastFault() const { return faultReason(m_lastFault); }
    /// Lets the words so far appear once more, in the next part of a three-part file.
    void forgetWords();

    /// For the title, layout and notices. The entries are only final after finish().
    WordList& list() { return m_list; }
    /// The entries are in WordList::entries.
    WordList finish();

private:
    void addAnyWord(int line, const EntryView& entry);
    void skip(int line, QStringView text, EntryFault fault);

    WordList m_list;
    WordIndex m_index;
    bool m_asciiCaseIsPlain = true;
    bool m_readsNotation = true;
    EntryFault m_lastFault = EntryFault::NoWord;
};

} // namespace wordhall
