#pragma once

#include "formats/lists/layout_judge.h"
#include "formats/lists/list_builder.h"

namespace wordhall {

/// Turns the lines of a list in the "lines" or "words" layout into entries.
class SectionReader {
public:
    SectionReader(ListBuilder& builder, LineNotes& notes, ReadProgress& progress);

    void read(const ListSection& section, const LayoutVerdict& verdict);

private:
    void add(const ListLine& line, QStringView word);
    void readEntry(const ListLine& line);
    void readWords(const ListLine& line);
    void readItem(const ListLine& line, QStringView item);
    void readSpacedWords(const ListLine& line, QStringView words);

    ListBuilder& m_builder;
    LineNotes& m_notes;
    ReadProgress& m_progress;
    LayoutVerdict m_verdict;
    EntryGroup m_group;
};

} // namespace wordhall
