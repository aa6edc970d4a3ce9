#pragma once

#include "formats/lists/list_builder.h"
#include "formats/lists/list_lines.h"
#include "formats/read_guard.h"

namespace wordhall {

enum class Repeats { OncePerFile, OncePerSection };

/// Judges the layout of the sections together, unless it is given, and reads their entries.
void readTextSections(QList<ListSection> sections, std::optional<Layout> layout, Repeats repeats,
                      ListBuilder& builder, ReadProgress& progress);

} // namespace wordhall
