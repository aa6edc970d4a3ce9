#pragma once

#include "formats/lists/list_lines.h"
#include "formats/read_guard.h"

namespace wordhall {

struct ListParts {
    /// Three sections in the file's order, or none if the text has no divider at all.
    QList<ListSection> sections;
    QString title;
    QStringList notices;
};

/// Divides a three-part file at its "#" signs. A problem says what was found instead.
Result<ListParts> splitIntoParts(QStringView text, const QString& fileName, ReadProgress& progress);

Problem partCountProblem(const QString& fileName, int partCount);
Problem emptyPartProblem(const QString& fileName, int line, Difficulty difficulty);

} // namespace wordhall
