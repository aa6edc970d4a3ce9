#pragma once

#include "formats/lists/list_lines.h"
#include "formats/lists/part_headings.h"
#include "formats/read_guard.h"

namespace wordhall {

/// Which "#" signs divide. The others belong to comments or clues.
struct DividerRules {
    bool insideLines = true;
    bool atLineEnds = true;
    /// As in "# cat dog", where the line could also be a comment.
    bool beforeText = true;
};

struct ScannedPart {
    ListSection section;
    PartHeading heading;
    /// The text after a "#" that starts a line, if there is any.
    QStringView dividerLineText;
    bool isEmpty = true;
};

struct ScannedParts {
    /// The first few of the `count` parts.
    QList<ScannedPart> parts;
    int count = 0;
    bool hasDivider = false;
};

/// Cuts the text at its dividers. Extra dividers at either end or around a heading make no parts.
ScannedParts scanParts(QStringView text, DividerRules rules, ReadProgress& progress);

} // namespace wordhall
