#pragma once

#include "formats/lists/list_lines.h"

namespace wordhall {

/// What stands above the first entry.
struct ListPreamble {
    QString title;
    QStringList notices;
};

/// Removes titles and a header such as "Word - Meaning" from the start of `section`. Each gets a
/// notice.
ListPreamble takePreamble(ListSection& section);

} // namespace wordhall
