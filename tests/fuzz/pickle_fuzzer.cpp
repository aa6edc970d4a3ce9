#include "formats/read_guard.h"
#include "formats/tiles/letter_table.h"
#include "fuzz_checks.h"

using namespace wordhall;
using namespace wordhall::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    const QByteArray bytes = inputBytes(data, size);
    checkScores(parseBagFile(BagFileKind::Scores, bytes, fileName));

    // Called directly as well, so that the reader also sees what does not start like a pickle.
    const auto pairsIn = [](const QByteArray& pickle) {
        return guardedRead({}, [&pickle] { return parsePickle(pickle); });
    };
    if (const auto pairs = pairsIn(bytes)) {
        FUZZ_CHECK(pairs->size() <= bytes.size() / 2);
        FUZZ_CHECK(!pairsIn(bytes.left(bytes.lastIndexOf('.'))));
    }
    return 0;
}
