#pragma once

#include "core/limits.h"
#include "core/tile_letters.h"
#include "formats/tile_files.h"

#include <QByteArray>

#include <cstdint>

/// Stops the fuzzer, which then saves the input.
#define FUZZ_CHECK(condition) ((condition) ? void() : qFatal("Line %d: %s", __LINE__, #condition))

namespace wordhall::fuzzing {

inline const QString fileName = QStringLiteral("input");

/// Not copied, so that AddressSanitizer notices a read past the end.
inline QByteArray inputBytes(const uint8_t* data, size_t size)
{
    return QByteArray::fromRawData(reinterpret_cast<const char*>(data), qsizetype(size));
}

inline void checkProblem(const Problem& problem)
{
    FUZZ_CHECK(problem.file == fileName);
    FUZZ_CHECK(problem.line >= 0);
    FUZZ_CHECK(!problem.cause.isEmpty() && problem.cause.size() < 400);
}

inline void checkLetterNumbers(const LetterNumbers& numbers)
{
    for (auto each = numbers.begin(); each != numbers.end(); ++each) {
        FUZZ_CHECK(each.key() == u'?' || each.key().isLetter() || isPairTile(each.key()));
        FUZZ_CHECK(each.value() >= 0 && each.value() <= limits::tileNumber);
    }
}

inline void checkScores(const Result<BagFile>& scores)
{
    if (!scores)
        return checkProblem(scores.problem());
    FUZZ_CHECK(!scores->values.isEmpty());
    checkLetterNumbers(scores->values);
}

} // namespace wordhall::fuzzing
