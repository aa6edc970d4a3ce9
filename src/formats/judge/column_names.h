#pragma once

#include "formats/read_choices.h"
#include "formats/word_entry.h"

namespace wordhall {

/// What a header's cell, or a JSON key, says about its column.
struct ColumnName {
    /// None for a column that is known to be of no use, such as "Frequency".
    ColumnRole role = ColumnRole::None;
    /// False for a name that is also a likely entry, such as "back" or "week".
    bool isSure = false;
    /// The code of the language that the name is, as for "German".
    QString language;
};

/// Knows the usual names in every interface language. "Word", "spelling word" and "word_en" all
/// name the word column, but prose that uses it does not.
std::optional<ColumnName> columnNamed(QStringView name);

/// The difficulty that "Easy", "mots difficiles" or "Part 2: medium" names, in any interface
/// language. Unset if the text says anything else.
Difficulty difficultyNamedBy(QStringView text);

} // namespace wordhall
