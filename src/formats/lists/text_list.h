#pragma once

#include "formats/lists/list_builder.h"
#include "formats/lists/list_lines.h"
#include "formats/read_guard.h"
#include "formats/word_list_reader.h"

namespace wordhall {

enum class Repeats { OncePerFile, OncePerSection };

struct TextList {
    QList<ListSection> sections;
    Repeats repeats = Repeats::OncePerFile;
    /// The lines were cells or the items of a list, so that mere spaces do not divide them.
    bool linesAreItems = false;
};

/// Judges the layout of the sections together, unless it is given, and reads their entries.
void readTextList(const TextList& text, const ReadOptions& options, ListBuilder& builder,
                  ReadProgress& progress);

} // namespace wordhall
