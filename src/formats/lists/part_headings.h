#pragma once

#include "formats/lists/list_lines.h"

namespace wordhall {

/// The difficulty that a text such as "Easy", "mots difficiles" or "Part 2: medium" names, in
/// English, German, French or Spanish. Unset if the text says anything else.
Difficulty difficultyNamedBy(QStringView text);

/// A heading names a difficulty, or else a category.
EntryGroup groupNamedBy(QStringView heading);

struct PartHeading {
    Difficulty difficulty = Difficulty::Unset;
    /// How much of the part's text it takes up.
    qsizetype length = 0;
    /// False for a lone "easy" that may as well be the part's first word.
    bool isCertain = false;
};

/// The heading at the start of a part. `followsDivider` says that the text starts after a "#".
PartHeading headingOf(QStringView part, bool followsDivider);

} // namespace wordhall
