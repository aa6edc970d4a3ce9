#pragma once

#include <QString>

namespace wordhall {

enum class SpellingMode {
    /// A wrong attempt is marked and typed again, and the word returns later in the round.
    Practice,
    /// Each word once, and no feedback until the end.
    Test,
    /// Practice on the first words of the list, which are the most overdue.
    Review,
};

/// The mode's id in the catalogue and the progress log.
inline QString spellingModeId(SpellingMode mode)
{
    constexpr const char* ids[] = {"spelling", "spelling-test", "spelling-review"};
    return QLatin1String(ids[int(mode)]);
}

} // namespace wordhall
