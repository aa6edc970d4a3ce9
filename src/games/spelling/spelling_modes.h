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
    /// Practice on the due words and then a lesson, as a CoursePlan gives them.
    Course,
    /// The course's first round. Each word is asked once, and nothing is marked.
    Placement,
};

/// The mode's id in the catalogue and the progress log.
inline QString spellingModeId(SpellingMode mode)
{
    constexpr const char* ids[] = {"spelling", "spelling-test", "spelling-review",
                                   "spelling-course", "spelling-course"};
    return QLatin1String(ids[int(mode)]);
}

} // namespace wordhall
