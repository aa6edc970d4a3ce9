#pragma once

#include "formats/lists/layout_judge.h"
#include "formats/lists/list_builder.h"
#include "formats/lists/list_preamble.h"

namespace wordhall {

/// Turns the lines of a text list into entries, once its layout is known.
class SectionReader {
public:
    SectionReader(ListBuilder& builder, ReadProgress& progress);

    void read(const ListSection& section, const LayoutVerdict& verdict,
              const std::optional<ListColumns>& columns);

private:
    void noteComment(const ListLine& line);
    void readTableRow(const ListLine& line, const ListColumns& columns);
    void readEntry(const ListLine& line);
    void readWords(const ListLine& line);
    void readWordAndClue(const ListLine& line);

    ListBuilder& m_builder;
    ReadProgress& m_progress;
    LayoutVerdict m_verdict;
    Difficulty m_difficulty = Difficulty::Unset;
    int m_comments = 0;
};

} // namespace wordhall
