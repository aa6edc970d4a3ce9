#pragma once

#include <QString>

namespace wordhall::testing {

/// Fills a data folder with a class of 30 × `size` pupils, 40 weeks of lists and 2,000 attempts
/// each. The current player also has 2,000 × `size` rounds of other games.
void fillWithSchoolYear(const QString& folder, const QString& language, int size);

} // namespace wordhall::testing
