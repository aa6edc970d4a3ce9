#include "fuzz_checks.h"

using namespace wordhall;
using namespace wordhall::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    const QByteArray bytes = inputBytes(data, size);
    const QString language = size % 2 == 0 ? QString() : QStringLiteral("tr");
    checkScores(parseBagFile(BagFileKind::Scores, bytes, fileName, language));

    const Result<BagFile> tiles = parseBagFile(BagFileKind::Tiles, bytes, fileName, language);
    if (!tiles) {
        checkProblem(tiles.problem());
        return 0;
    }
    FUZZ_CHECK(!tiles->counts.isEmpty());
    checkLetterNumbers(tiles->counts);
    checkLetterNumbers(tiles->values);
    for (const QChar letter : tiles->values.keys())
        FUZZ_CHECK(tiles->counts.contains(letter));
    return 0;
}
