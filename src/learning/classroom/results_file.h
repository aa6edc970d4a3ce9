#pragma once

#include "learning/classroom/homework.h"

namespace wordhall {

constexpr QStringView resultsFileSuffix = u"wordhall-results";

QByteArray writeResultsFile(const HomeworkResults& results);
/// A file with one damaged attempt is refused whole, since the rest might mislead.
Result<HomeworkResults> parseResultsFile(const QByteArray& bytes, const QString& fileName);
Result<HomeworkResults> readResultsFile(const QString& path);

/// By its suffix or its first bytes, so that a damaged or renamed file is still known.
bool looksLikeResultsFile(const QString& path);

} // namespace wordhall
